id: najm-al-din-al-ghazzi
name:
  ar: نجم الدين الغزي
  en: Najm al-Din al-Ghazzi
born: 977
died: 1061
prominence: 2
school: shafii
aliases:
  known-as:
    - النجم الغزي
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو المكارم
  laqab:
    - نجم الدين
  nisba:
    - الغزي
    - العامري
    - الدمشقي
    - الشافعي
ids:
  shamela: 701
  openiti: 1061NajmDinGhazzi
  wikidata: Q1963394
  viaf: "50597046"
  tdv: necmeddin-el-gazzi
sources:
  - work: kahhala
    at: 11/288
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/285
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: نجم الدين الغزي
    for:
      - name
      - born
      - died
  - work: tdv
    at: necmeddin-el-gazzi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
