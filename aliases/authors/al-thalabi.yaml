id: al-thalabi
name:
  ar: الثعلبي
  en: al-Tha'labi
died: 427
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - الثعلبي
    - النيسابوري
ids:
  shamela: 1333
  openiti: 0427AbuIshaqThaclabi
  wikidata: Q3015226
review:
  status: model-labelled
