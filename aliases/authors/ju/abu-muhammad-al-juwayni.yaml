id: abu-muhammad-al-juwayni
name:
  ar: أبو محمد الجويني
  en: Abu Muhammad al-Juwayni
died: 438
prominence: 2
school: shafii
aliases:
  known-as:
    - والد إمام الحرمين
  full:
    - عبد الله بن يوسف بن محمد بن حيويه
  kunya:
    - أبو محمد
  nisba:
    - الجويني
    - الشافعي
ids:
  shamela: 1656
  openiti: 0438IbnYusufJuwayni
  wikidata: Q25453555
sources:
  - work: kahhala
    at: 6/165
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/451
    for:
      - name
      - died
      - school
  - work: zirikli
    at: والد إمام الحرمين الجويني
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
