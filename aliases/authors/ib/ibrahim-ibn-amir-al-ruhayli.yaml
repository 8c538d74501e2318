id: ibrahim-ibn-amir-al-ruhayli
name:
  ar: إبراهيم بن عامر الرحيلي
  en: Ibrahim ibn Amir al-Ruhayli
prominence: 1
regions:
  - hijaz
ids:
  shamela: 1319
review:
  status: model-labelled
