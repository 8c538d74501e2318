id: muhammad-al-masuti
name:
  ar: محمد المسوتي
  en: Muhammad al-Masuti
born: 1268
died: 1338
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الله
sources:
  - work: kahhala
    at: 10/221
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
