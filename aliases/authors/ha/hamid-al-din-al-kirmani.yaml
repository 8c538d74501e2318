id: hamid-al-din-al-kirmani
name:
  ar: حميد الدين الكرماني
  en: Hamid al-Din al-Kirmani
died: after 411
prominence: 2
aliases:
  full:
    - أحمد بن عبد الله
  laqab:
    - حميد الدين
  nisba:
    - الكرماني
  epithet:
    - حجة العراقين
ids:
  tdv: kirmani-hamiduddin
sources:
  - work: kahhala
    at: 1/297
    for:
      - name
    says:
      died: after 408
  - work: tdv
    at: kirmani-hamiduddin
    for:
      - name
review:
  status: model-labelled
