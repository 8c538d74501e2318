id: al-muhasibi
name:
  ar: الحارث المحاسبي
  en: al-Harith al-Muhasibi
died: 243
prominence: 4
aliases:
  known-as:
    - المحاسبي
  full:
    - الحارث بن أسد
  kunya:
    - أبو عبد الله
  nisba:
    - المحاسبي
    - البصري
    - البغدادي
ids:
  shamela: 1139
  openiti: 0243HarithMuhasibi
  wikidata: Q4116044
review:
  status: model-labelled
