id: muhammad-adib-al-hisni
name:
  ar: محمد أديب الحصني
  en: Muhammad Adib al-Hisni
born: 1292
died: 1358
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  nisba:
    - الحصني
    - الدمشقي
sources:
  - work: kahhala
    at: 9/36
    for:
      - name
      - born
      - died
review:
  status: model-labelled
