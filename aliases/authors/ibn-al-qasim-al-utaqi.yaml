id: ibn-al-qasim-al-utaqi
name:
  ar: عبد الرحمن بن القاسم
  en: Abd al-Rahman ibn al-Qasim
died: 191
prominence: 3
aliases:
  known-as:
    - ابن القاسم
  full:
    - عبد الرحمن بن القاسم بن خالد بن جنادة
  kunya:
    - أبو عبد الله
  nisba:
    - العتقي
    - المصري
    - المالكي
ids:
  shamela: 2545
  openiti: 0191IbnQasimMisri
  wikidata: Q3147434
review:
  status: model-labelled
