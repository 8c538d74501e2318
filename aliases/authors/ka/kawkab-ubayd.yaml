id: kawkab-ubayd
name:
  ar: كوكب عبيد
  en: Kawkab Ubayd
prominence: 1
ids:
  shamela: 1262
review:
  status: model-labelled
