id: muhammad-kibrit
name:
  ar: محمد كبريت
  en: Muhammad Kibrit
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
