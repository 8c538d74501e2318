id: ibn-makula
name:
  ar: ابن ماكولا
  en: Ibn Makula
died: 475
prominence: 3
aliases:
  full:
    - علي بن هبة الله بن علي بن جعفر
  kunya:
    - أبو نصر
  laqab:
    - سعد الملك
  nisba:
    - العجلي
    - البغدادي
ids:
  shamela: 708
  openiti: 0475IbnMakula
  wikidata: Q6537635
review:
  status: model-labelled
