id: al-muzani
name:
  ar: المزني
  en: al-Muzani
  translit: al-Muzanī
born: 175
died: 264
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - al-shafii
aliases:
  full:
    - إسماعيل بن يحيى بن إسماعيل
  kunya:
    - أبو إبراهيم
  nisba:
    - المزني
    - المصري
    - الشافعي
ids:
  shamela: 429
  openiti: 0264IbnYahyaMuzani
  wikidata: Q48703
  tdv: muzeni
sources:
  - work: kahhala
    at: 2/299
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/207
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: المزني
    for:
      - name
      - born
      - died
  - work: tdv
    at: muzeni
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
