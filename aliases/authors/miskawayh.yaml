id: miskawayh
name:
  ar: مسكويه
  en: Miskawayh
died: 421
prominence: 4
aliases:
  known-as:
    - ابن مسكويه
  full:
    - أحمد بن محمد بن يعقوب
  kunya:
    - أبو علي
  nisba:
    - الرازي
    - الخازن
ids:
  shamela: 650
  openiti: 0421Miskawayh
  wikidata: Q481384
review:
  status: model-labelled
