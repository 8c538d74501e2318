id: ibrahim-al-duwaysh
name:
  ar: إبراهيم الدويش
  en: Ibrahim al-Duwaysh
prominence: 1
ids:
  shamela: 1032
review:
  status: model-labelled
