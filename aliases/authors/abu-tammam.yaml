id: abu-tammam
name:
  ar: أبو تمام
  en: Abu Tammam
died: 231
prominence: 4
aliases:
  full:
    - حبيب بن أوس بن الحارث
  kunya:
    - أبو تمام
  nisba:
    - الطائي
ids:
  shamela: 2406
  openiti: 0231AbuTamam
  wikidata: Q1750054
review:
  status: model-labelled
