id: al-biruni
name:
  ar: البيروني
  en: al-Biruni
died: 440
prominence: 5
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو الريحان
  nisba:
    - البيروني
    - الخوارزمي
  exonym:
    - Alberuni
ids:
  shamela: 337
  openiti: 0440AbuRayhanBiruni
  wikidata: Q11826
review:
  status: model-labelled
