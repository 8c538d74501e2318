id: ibn-al-mubarak
name:
  ar: عبد الله بن المبارك
  en: Abd Allah ibn al-Mubarak
died: 181
prominence: 4
aliases:
  known-as:
    - ابن المبارك
  full:
    - عبد الله بن المبارك بن واضح
  kunya:
    - أبو عبد الرحمن
  nisba:
    - المروزي
    - الحنظلي
ids:
  shamela: 237
  openiti: 0181IbnMubarak
  wikidata: Q4666111
review:
  status: model-labelled
