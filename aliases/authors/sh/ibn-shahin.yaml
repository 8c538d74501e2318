id: ibn-shahin
name:
  ar: ابن شاهين
  en: Ibn Shahin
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
