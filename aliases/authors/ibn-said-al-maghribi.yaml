id: ibn-said-al-maghribi
name:
  ar: ابن سعيد المغربي
  en: Ibn Sa'id al-Maghribi
died: 685
prominence: 3
aliases:
  full:
    - علي بن موسى بن سعيد
  kunya:
    - أبو الحسن
  nisba:
    - المغربي
    - الأندلسي
ids:
  shamela: 769
  openiti: 0685IbnSacidMaghribi
  wikidata: Q3045396
review:
  status: model-labelled
