id: muhammad-suhayl-taqqush
name:
  ar: محمد سهيل طقوش
  en: Muhammad Suhayl Taqqush
prominence: 2
regions:
  - syria
ids:
  shamela: 1256
review:
  status: model-labelled
