id: logic
name:
  ar: المنطق
  en: Logic
  translit: al-Mantiq
prominence: 3
aliases:
  known-as:
    - Logique
    - Logika
  sub-topic:
    - آداب البحث والمناظرة
    - Disputation
ids:
  shamela: 13
review:
  status: model-labelled
