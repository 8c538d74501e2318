id: abd-al-ghani-al-sadat
name:
  ar: عبد الغني السادات
  en: Abd al-Ghani al-Sadat
born: 1200
died: 1265
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الغني بن شاكر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 5/274
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
