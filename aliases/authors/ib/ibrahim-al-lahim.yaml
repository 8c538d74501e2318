id: ibrahim-al-lahim
name:
  ar: إبراهيم اللاحم
  en: Ibrahim al-Lahim
prominence: 2
regions:
  - najd
ids:
  shamela: 1135
review:
  status: model-labelled
