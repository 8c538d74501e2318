id: ahmad-zarruq
name:
  ar: أحمد زروق
  en: Ahmad Zarruq
died: 899
prominence: 3
aliases:
  known-as:
    - زروق
  full:
    - أحمد بن أحمد بن محمد بن عيسى
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - البرنسي
    - الفاسي
    - المالكي
ids:
  shamela: 652
  openiti: 0899ZarruqShihabDinFasi
  wikidata: Q2827457
review:
  status: model-labelled
