id: ahmad-qashshu
name:
  ar: أحمد قشوع
  en: Ahmad Qashshu
prominence: 1
ids:
  shamela: 3065
review:
  status: model-labelled
