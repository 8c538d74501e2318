id: muhammad-nadim-fadil
name:
  ar: محمد نديم فاضل
  en: Muhammad Nadim Fadil
prominence: 1
ids:
  shamela: 2512
review:
  status: model-labelled
