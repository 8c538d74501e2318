id: muhammad-salim-abu-asi
name:
  ar: محمد سالم أبو عاصي
  en: Muhammad Salim Abu Asi
prominence: 1
ids:
  shamela: 2492
review:
  status: model-labelled
