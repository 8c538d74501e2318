id: ibrahim-ibn-ibrahim-quraybi
name:
  ar: إبراهيم بن إبراهيم قريبي
  en: Ibrahim ibn Ibrahim Quraybi
prominence: 1
ids:
  shamela: 1001
review:
  status: model-labelled
