id: masud-ibn-shuja-al-umawi
name:
  ar: مسعود بن شجاع الأموي
  en: Mas'ud ibn Shuja al-Umawi
born: 510
died: 599
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - مسعود بن شجاع بن محمد
  kunya:
    - أبو الموفق
  laqab:
    - برهان الدين
  nisba:
    - الأموي
    - الدمشقي
sources:
  - work: kahhala
    at: 12/227
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/429
    for:
      - name
      - died
      - school
review:
  status: model-labelled
