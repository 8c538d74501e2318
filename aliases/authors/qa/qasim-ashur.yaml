id: qasim-ashur
name:
  ar: قاسم عاشور
  en: Qasim Ashur
prominence: 1
ids:
  shamela: 2452
review:
  status: model-labelled
