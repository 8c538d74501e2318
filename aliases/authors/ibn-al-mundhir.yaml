id: ibn-al-mundhir
name:
  ar: ابن المنذر
  en: Ibn al-Mundhir
died: 318 or 319
prominence: 4
aliases:
  full:
    - محمد بن إبراهيم بن المنذر
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
ids:
  shamela: 286
  openiti: 0319IbnMundhirNaysaburi
  wikidata: Q6419122
review:
  status: model-labelled
