id: al-baladhuri
name:
  ar: البلاذري
  en: al-Baladhuri
died: 279
prominence: 4
aliases:
  full:
    - أحمد بن يحيى بن جابر
  kunya:
    - أبو الحسن
    - أبو جعفر
  nisba:
    - البلاذري
    - البغدادي
ids:
  shamela: 356
  openiti: 0279Baladhuri
  wikidata: Q293528
review:
  status: model-labelled
