id: ibrahim-al-khuraysi
name:
  ar: إبراهيم الخريصي
  en: Ibrahim al-Khuraysi
prominence: 1
ids:
  shamela: 1541
review:
  status: model-labelled
