id: ibn-farhun
name:
  ar: ابن فرحون
  en: Ibn Farhun
  translit: Ibn Farḥūn
died: 799
prominence: 3
school: maliki
tradition: sunni
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن علي بن محمد بن فرحون
  laqab:
    - برهان الدين
  nisba:
    - اليعمري
    - المدني
    - المالكي
ids:
  shamela: 623
  openiti: 0799IbnFarhun
  wikidata: Q6537286
  lc: n85051641
  tdv: ibn-ferhun-burhaneddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
