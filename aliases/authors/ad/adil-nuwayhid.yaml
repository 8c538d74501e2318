id: adil-nuwayhid
name:
  ar: عادل نويهض
  en: Adil Nuwayhid
prominence: 2
regions:
  - syria
ids:
  shamela: 2546
review:
  status: model-labelled
