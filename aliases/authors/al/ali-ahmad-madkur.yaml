id: ali-ahmad-madkur
name:
  ar: علي أحمد مدكور
  en: Ali Ahmad Madkur
prominence: 1
ids:
  shamela: 1640
review:
  status: model-labelled
