id: ibrahim-muhammad-hasan-al-jamal
name:
  ar: إبراهيم محمد حسن الجمل
  en: Ibrahim Muhammad Hasan al-Jamal
prominence: 1
ids:
  shamela: 1828
review:
  status: model-labelled
