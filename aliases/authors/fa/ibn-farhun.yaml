id: ibn-farhun
name:
  ar: ابن فرحون
  en: Ibn Farhun
  translit: Ibn Farḥūn
died: 799
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
  - historian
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
  - work: kahhala
    at: 1/68
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/18
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن فرحون
    for:
      - name
      - died
  - work: tdv
    at: ibn-ferhun-burhaneddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
