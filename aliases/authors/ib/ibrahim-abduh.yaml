id: ibrahim-abduh
name:
  ar: إبراهيم عبده
  en: Ibrahim Abduh
prominence: 1
regions:
  - egypt
ids:
  shamela: 1464
review:
  status: model-labelled
