id: al-kharaiti
name:
  ar: الخرائطي
  en: al-Khara'iti
died: 327
prominence: 2
aliases:
  full:
    - محمد بن جعفر بن محمد بن سهل
  kunya:
    - أبو بكر
  nisba:
    - الخرائطي
    - السامري
ids:
  shamela: 275
  openiti: 0327AbuBakrKharaiti
  wikidata: Q20384959
  tdv: haraiti
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
