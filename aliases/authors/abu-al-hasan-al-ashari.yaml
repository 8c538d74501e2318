id: abu-al-hasan-al-ashari
name:
  ar: أبو الحسن الأشعري
  en: Abu al-Hasan al-Ash'ari
died: 324
prominence: 5
aliases:
  known-as:
    - الأشعري
  full:
    - علي بن إسماعيل بن إسحاق
  kunya:
    - أبو الحسن
  nisba:
    - الأشعري
    - البصري
ids:
  shamela: 58
  openiti: 0324Ashcari
  wikidata: Q316349
review:
  status: model-labelled
