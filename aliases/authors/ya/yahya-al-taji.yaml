id: yahya-al-taji
name:
  ar: يحيى التاجي
  en: Yahya al-Taji
born: 1095
died: 1158
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يحيى بن عبد الرحمن
  nisba:
    - التاجي
    - الحلبي
    - البعلي
sources:
  - work: kahhala
    at: 13/205
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/534
    for:
      - name
      - school
review:
  status: model-labelled
