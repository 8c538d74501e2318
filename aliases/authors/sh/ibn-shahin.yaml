id: ibn-shahin
name:
  ar: ابن شاهين
  en: Ibn Shahin
born: 297
died: 385
prominence: 2
aliases:
  full:
    - عمر بن أحمد بن عثمان
  kunya:
    - أبو حفص
  nisba:
    - البغدادي
ids:
  shamela: 293
  openiti: 0385IbnShahin
  wikidata: Q6536359
  tdv: ibn-sahin
sources:
  - work: kahhala
    at: 7/273
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
  - work: zirikli
    at: ابن شاهين
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-sahin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
