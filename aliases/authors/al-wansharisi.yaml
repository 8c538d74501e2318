id: al-wansharisi
name:
  ar: الونشريسي
  en: al-Wansharisi
died: 914
prominence: 3
aliases:
  full:
    - أحمد بن يحيى بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الونشريسي
    - التلمساني
    - المالكي
ids:
  shamela: 1689
  openiti: 0914IbnYahyaWansharisi
  wikidata: Q16117724
review:
  status: model-labelled
