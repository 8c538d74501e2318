id: ibrahim-al-zaybaq
name:
  ar: إبراهيم الزيبق
  en: Ibrahim al-Zaybaq
prominence: 1
regions:
  - syria
ids:
  shamela: 3167
review:
  status: model-labelled
