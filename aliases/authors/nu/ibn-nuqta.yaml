id: ibn-nuqta
name:
  ar: ابن نقطة
  en: Ibn Nuqta
born: 579
died: 629
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن عبد الغني بن أبي بكر
  kunya:
    - أبو بكر
  laqab:
    - معين الدين
  nisba:
    - البغدادي
    - الحنبلي
ids:
  shamela: 129
  openiti: 0629IbnNuqta
  wikidata: Q6538024
  tdv: ibn-nukta
sources:
  - work: kahhala
    at: 10/179
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/112
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن نقطة
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-nukta
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
