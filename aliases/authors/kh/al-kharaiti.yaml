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
  - work: kahhala
    at: 9/154
    for:
      - name
      - died
  - work: hadiyya
    at: 2/34
    for:
      - name
      - died
  - work: tdv
    at: haraiti
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
