id: hamza-al-nashrati
name:
  ar: حمزة النشرتي
  en: Hamza al-Nashrati
prominence: 1
aliases:
  nisba:
    - النشرتي
ids:
  shamela: 2098
review:
  status: model-labelled
