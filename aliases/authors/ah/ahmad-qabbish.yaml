id: ahmad-qabbish
name:
  ar: أحمد قبش
  en: Ahmad Qabbish
prominence: 1
ids:
  shamela: 1266
review:
  status: model-labelled
