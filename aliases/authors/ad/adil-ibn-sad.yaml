id: adil-ibn-sad
name:
  ar: عادل بن سعد
  en: Adil ibn Sa'd
prominence: 1
ids:
  shamela: 2422
review:
  status: model-labelled
