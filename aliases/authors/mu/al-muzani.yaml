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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
