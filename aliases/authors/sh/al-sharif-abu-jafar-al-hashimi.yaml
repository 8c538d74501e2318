id: al-sharif-abu-jafar-al-hashimi
name:
  ar: الشريف أبو جعفر الهاشمي
  en: al-Sharif Abu Ja'far al-Hashimi
born: 411
died: 470
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الخالق بن عيسى بن أحمد بن محمد بن عيسى
  kunya:
    - أبو جعفر
  nisba:
    - الهاشمي
sources:
  - work: kahhala
    at: 5/110
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
