id: medicine
name:
  ar: الطب
  en: Medicine
  translit: al-Tibb
prominence: 3
aliases:
  known-as:
    - Médecine
    - Kedokteran
  sub-topic:
    - الطب النبوي
    - الصيدلة
    - Prophetic medicine
    - Pharmacology
ids:
  shamela: 38
review:
  status: model-labelled
