id: ibn-sida
name:
  ar: ابن سيده
  en: Ibn Sida
  translit: Ibn Sīdah
born: about 398
died: 458
prominence: 3
regions:
  - andalus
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
  tdv: ibn-side
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
