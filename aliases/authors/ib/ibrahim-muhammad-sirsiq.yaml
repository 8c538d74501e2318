id: ibrahim-muhammad-sirsiq
name:
  ar: إبراهيم محمد سرسيق
  en: Ibrahim Muhammad Sirsiq
prominence: 1
ids:
  shamela: 2127
review:
  status: model-labelled
