id: ibn-jinni
name:
  ar: ابن جني
  en: Ibn Jinni
died: 392
prominence: 4
aliases:
  full:
    - عثمان بن جني
  kunya:
    - أبو الفتح
  nisba:
    - الموصلي
ids:
  shamela: 830
  openiti: 0392IbnJinniMawsili
  wikidata: Q6535133
review:
  status: model-labelled
