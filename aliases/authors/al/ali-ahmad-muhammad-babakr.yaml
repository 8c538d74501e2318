id: ali-ahmad-muhammad-babakr
name:
  ar: علي أحمد محمد بابكر
  en: Ali Ahmad Muhammad Babakr
prominence: 1
ids:
  shamela: 2132
review:
  status: model-labelled
