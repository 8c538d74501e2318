id: ahmad-yasuf
name:
  ar: أحمد ياسوف
  en: Ahmad Yasuf
prominence: 1
ids:
  shamela: 2433
review:
  status: model-labelled
