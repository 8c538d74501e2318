id: ibn-said-al-maghribi
name:
  ar: ابن سعيد المغربي
  en: Ibn Sa'id al-Maghribi
  translit: Ibn Saʻīd al-Maghribī
born: 610
died: 685
prominence: 3
regions:
  - andalus
  - ifriqiya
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
  lc: n83172955
  tdv: ibn-said-el-magribi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
