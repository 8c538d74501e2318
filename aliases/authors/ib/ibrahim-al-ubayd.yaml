id: ibrahim-al-ubayd
name:
  ar: إبراهيم العبيد
  en: Ibrahim al-Ubayd
prominence: 1
ids:
  shamela: 2080
review:
  status: model-labelled
