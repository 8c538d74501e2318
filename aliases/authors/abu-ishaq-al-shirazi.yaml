id: abu-ishaq-al-shirazi
name:
  ar: أبو إسحاق الشيرازي
  en: Abu Ishaq al-Shirazi
died: 476
prominence: 4
aliases:
  known-as:
    - الشيرازي
    - صاحب المهذب
  full:
    - إبراهيم بن علي بن يوسف
  kunya:
    - أبو إسحاق
  laqab:
    - جمال الدين
  nisba:
    - الشيرازي
    - الفيروزآبادي
    - الشافعي
ids:
  shamela: 627
  openiti: 0476AbuIshaqShirazi
  wikidata: Q3603848
review:
  status: model-labelled
