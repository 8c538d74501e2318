id: ibn-sida
name:
  ar: ابن سيده
  en: Ibn Sida
died: 458
prominence: 3
aliases:
  full:
    - علي بن إسماعيل بن سيده
  kunya:
    - أبو الحسن
  nisba:
    - المرسي
    - الأندلسي
ids:
  shamela: 874
  openiti: 0458IbnSidaMursi
  wikidata: Q3778265
review:
  status: model-labelled
