id: muhammad-yusri-ibrahim
name:
  ar: محمد يسري إبراهيم
  en: Muhammad Yusri Ibrahim
prominence: 1
regions:
  - egypt
ids:
  shamela: 1470
review:
  status: model-labelled
