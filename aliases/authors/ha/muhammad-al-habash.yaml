id: muhammad-al-habash
name:
  ar: محمد الحبش
  en: Muhammad al-Habash
prominence: 1
regions:
  - syria
ids:
  shamela: 1268
review:
  status: model-labelled
