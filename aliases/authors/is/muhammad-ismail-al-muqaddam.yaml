id: muhammad-ismail-al-muqaddam
name:
  ar: محمد إسماعيل المقدم
  en: Muhammad Isma'il al-Muqaddam
prominence: 2
regions:
  - egypt
ids:
  shamela: 1206
review:
  status: model-labelled
