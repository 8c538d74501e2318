id: abu-al-walid-al-baji
name:
  ar: أبو الوليد الباجي
  en: Abu al-Walid al-Baji
died: 474
prominence: 3
aliases:
  known-as:
    - الباجي
  full:
    - سليمان بن خلف بن سعد
  kunya:
    - أبو الوليد
  nisba:
    - الباجي
    - التجيبي
    - الأندلسي
    - المالكي
ids:
  shamela: 360
  openiti: 0474IbnKhalafBaji
  wikidata: Q4670455
review:
  status: model-labelled
