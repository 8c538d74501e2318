id: muhammad-al-bajurbaqi
name:
  ar: محمد الباجربقي
  en: Muhammad al-Bajurbaqi
born: 664
died: 724
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الرحيم بن عمر
  nisba:
    - الجزري
sources:
  - work: kahhala
    at: 10/160
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
