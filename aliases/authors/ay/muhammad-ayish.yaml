id: muhammad-ayish
name:
  ar: محمد عايش
  en: Muhammad Ayish
prominence: 1
ids:
  shamela: 2955
review:
  status: model-labelled
