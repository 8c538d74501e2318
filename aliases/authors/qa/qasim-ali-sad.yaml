id: qasim-ali-sad
name:
  ar: قاسم علي سعد
  en: Qasim Ali Sa'd
prominence: 1
ids:
  shamela: 2633
review:
  status: model-labelled
