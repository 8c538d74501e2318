id: jafar-al-firyabi
name:
  ar: جعفر الفريابي
  en: Ja'far al-Firyabi
died: 301
prominence: 2
aliases:
  known-as:
    - الفريابي
  full:
    - جعفر بن محمد بن الحسن
  kunya:
    - أبو بكر
  nisba:
    - الفريابي
ids:
  shamela: 262
  openiti: 0301AbuBakrFaryabi
  wikidata: Q25453469
  tdv: firyabi-cafer-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
