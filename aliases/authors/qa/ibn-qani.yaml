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
  - work: kahhala
    at: 5/74
    for:
      - name
      - died
  - work: zirikli
    at: ابن قانع
    for:
      - name
      - died
  - work: tdv
    at: ibn-kani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
