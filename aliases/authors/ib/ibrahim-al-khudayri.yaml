id: ibrahim-al-khudayri
name:
  ar: إبراهيم الخضيري
  en: Ibrahim al-Khudayri
prominence: 1
ids:
  shamela: 607
review:
  status: model-labelled
