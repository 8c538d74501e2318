id: abd-al-malik-al-babi
name:
  ar: عبد الملك البابي
  en: Abd al-Malik al-Babi
born: 766
died: 839
prominence: 1
school: shafii
fields:
  - reciter
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الملك بن علي
  laqab:
    - تقي الدين
  nisba:
    - الحلبي
    - البابي
sources:
  - work: kahhala
    at: 6/186
    for:
      - name
      - school
  - work: hadiyya
    at: 1/629
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
