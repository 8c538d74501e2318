id: abd-al-karim-al-dinari
name:
  ar: عبد الكريم الديناري
  en: Abd al-Karim al-Dinari
born: 517
died: 590 or 593
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - عبد الكريم بن يوسف بن محمد
  kunya:
    - أبو نصر
  laqab:
    - علاء الدين
  nisba:
    - الديناري
sources:
  - work: kahhala
    at: 6/7
    for:
      - name
      - born
      - school
    says:
      died: 590
  - work: hadiyya
    at: 1/609
    for:
      - name
      - born
      - school
    says:
      died: 590
review:
  status: model-labelled
