id: najm-al-din-al-ghazzi
name:
  ar: نجم الدين الغزي
  en: Najm al-Din al-Ghazzi
died: 1061
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
