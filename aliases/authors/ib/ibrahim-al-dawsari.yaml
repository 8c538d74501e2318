id: ibrahim-al-dawsari
name:
  ar: إبراهيم الدوسري
  en: Ibrahim al-Dawsari
prominence: 1
ids:
  shamela: 509
review:
  status: model-labelled
