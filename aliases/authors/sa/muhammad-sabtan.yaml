id: muhammad-sabtan
name:
  ar: محمد سبتان
  en: Muhammad Sabtan
prominence: 1
ids:
  shamela: 2051
review:
  status: model-labelled
