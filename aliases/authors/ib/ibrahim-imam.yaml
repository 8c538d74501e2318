id: ibrahim-imam
name:
  ar: إبراهيم إمام
  en: Ibrahim Imam
prominence: 1
ids:
  shamela: 1467
review:
  status: model-labelled
