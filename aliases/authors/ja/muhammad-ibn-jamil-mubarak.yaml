id: muhammad-ibn-jamil-mubarak
name:
  ar: محمد بن جميل مبارك
  en: Muhammad ibn Jamil Mubarak
prominence: 1
ids:
  shamela: 1550
review:
  status: model-labelled
