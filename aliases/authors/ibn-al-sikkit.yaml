id: ibn-al-sikkit
name:
  ar: ابن السكيت
  en: Ibn al-Sikkit
died: 244
prominence: 3
aliases:
  full:
    - يعقوب بن إسحاق
  kunya:
    - أبو يوسف
ids:
  shamela: 349
  openiti: 0244IbnSikkit
  wikidata: Q6533780
review:
  status: model-labelled
