id: abu-hatim-al-razi
name:
  ar: أبو حاتم الرازي
  en: Abu Hatim al-Razi
died: 277
prominence: 4
aliases:
  known-as:
    - أبو حاتم
    - الرازي
  full:
    - محمد بن إدريس بن المنذر
  kunya:
    - أبو حاتم
  nisba:
    - الرازي
    - الحنظلي
ids:
  shamela: 302
  openiti: 0277AbuHatimRazi
  wikidata: Q4670207
review:
  status: model-labelled
