id: ibn-sirin
name:
  ar: ابن سيرين
  en: Ibn Sirin
died: 110
prominence: 5
aliases:
  full:
    - محمد بن سيرين
  kunya:
    - أبو بكر
  nisba:
    - البصري
    - الأنصاري
ids:
  shamela: 331
  openiti: 0110IbnSirin
  wikidata: Q2620027
review:
  status: model-labelled
