id: muhammad-ibn-mubarak-hakimi
name:
  ar: محمد بن مبارك حكيمي
  en: Muhammad ibn Mubarak Hakimi
prominence: 1
ids:
  shamela: 3064
review:
  status: model-labelled
