id: ibrahim-muhammad-al-jarmi
name:
  ar: إبراهيم محمد الجرمي
  en: Ibrahim Muhammad al-Jarmi
prominence: 1
ids:
  shamela: 2476
review:
  status: model-labelled
