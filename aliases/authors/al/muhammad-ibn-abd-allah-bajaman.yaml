id: muhammad-ibn-abd-allah-bajaman
name:
  ar: محمد بن عبد الله باجمعان
  en: Muhammad ibn Abd Allah Bajam'an
prominence: 1
ids:
  shamela: 2020
review:
  status: model-labelled
