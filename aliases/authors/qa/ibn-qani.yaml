id: ibn-qani
name:
  ar: ابن قانع
  en: Ibn Qani
died: 351
prominence: 2
aliases:
  full:
    - عبد الباقي بن قانع بن مرزوق
  kunya:
    - أبو الحسين
  nisba:
    - البغدادي
ids:
  shamela: 402
  openiti: 0351IbnQanic
  wikidata: Q6537431
  tdv: ibn-kani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
