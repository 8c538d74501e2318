id: muhammad-kibrit
name:
  ar: محمد كبريت
  en: Muhammad Kibrit
born: 1012
died: 1070
prominence: 1
aliases:
  full:
    - محمد بن عبد الله بن محمد
  nisba:
    - الحسيني
ids:
  shamela: 2369
  openiti: 1070MuhammadKibrit
sources:
  - work: kahhala
    at: 10/240
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/288
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
