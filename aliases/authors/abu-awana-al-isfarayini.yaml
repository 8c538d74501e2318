id: abu-awana-al-isfarayini
name:
  ar: أبو عوانة الإسفراييني
  en: Abu Awana al-Isfarayini
died: 316
prominence: 3
aliases:
  known-as:
    - أبو عوانة
  full:
    - يعقوب بن إسحاق بن إبراهيم
  kunya:
    - أبو عوانة
  nisba:
    - الإسفراييني
    - النيسابوري
ids:
  shamela: 233
  openiti: 0316AbuCawana
  wikidata: Q12178136
review:
  status: model-labelled
