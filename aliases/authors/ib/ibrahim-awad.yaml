id: ibrahim-awad
name:
  ar: إبراهيم عوض
  en: Ibrahim Awad
prominence: 1
regions:
  - egypt
ids:
  shamela: 1189
review:
  status: model-labelled
