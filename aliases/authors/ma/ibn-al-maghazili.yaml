id: ibn-al-maghazili
name:
  ar: ابن المغازلي
  en: Ibn al-Maghazili
died: 483
prominence: 2
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الواسطي
    - الجلابي
ids:
  shamela: 1848
  openiti: 0483IbnMuhammadIbnMaghaziliWasiti
  wikidata: Q42331275
  lc: n82053719
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
