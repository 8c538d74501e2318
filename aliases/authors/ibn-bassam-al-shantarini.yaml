id: ibn-bassam-al-shantarini
name:
  ar: ابن بسام الشنتريني
  en: Ibn Bassam al-Shantarini
died: 542
prominence: 3
aliases:
  known-as:
    - ابن بسام
  full:
    - علي بن بسام
  kunya:
    - أبو الحسن
  nisba:
    - الشنتريني
    - الأندلسي
ids:
  shamela: 782
  openiti: 0542IbnBassamShantarini
  wikidata: Q1400251
review:
  status: model-labelled
