id: hazim-khanfar
name:
  ar: حازم خنفر
  en: Hazim Khanfar
prominence: 1
ids:
  shamela: 2315
review:
  status: model-labelled
