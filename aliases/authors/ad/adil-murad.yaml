id: adil-murad
name:
  ar: عادل مراد
  en: Adil Murad
prominence: 1
ids:
  shamela: 2665
review:
  status: model-labelled
