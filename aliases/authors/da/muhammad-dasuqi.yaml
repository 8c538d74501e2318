id: muhammad-dasuqi
name:
  ar: محمد دسوقي
  en: Muhammad Dasuqi
prominence: 1
ids:
  shamela: 39
review:
  status: model-labelled
