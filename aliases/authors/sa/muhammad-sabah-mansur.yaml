id: muhammad-sabah-mansur
name:
  ar: محمد صباح منصور
  en: Muhammad Sabah Mansur
prominence: 1
ids:
  shamela: 2678
review:
  status: model-labelled
