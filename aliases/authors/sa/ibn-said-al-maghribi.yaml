id: ibn-said-al-maghribi
name:
  ar: ابن سعيد المغربي
  en: Ibn Sa'id al-Maghribi
  translit: Ibn Saʻīd al-Maghribī
born: 610
died: 685
prominence: 3
fields:
  - litterateur
  - historian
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
  - work: kahhala
    at: 7/249
    for:
      - name
      - born
    says:
      died: 673
  - work: hadiyya
    at: 1/714
    for:
      - born
      - died
  - work: zirikli
    at: ابن سعيد المغربي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-said-el-magribi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
