id: ibn-arabshah
name:
  ar: ابن عربشاه
  en: Ibn Arabshah
died: 854
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - شهاب الدين
  nisba:
    - الدمشقي
    - الحنفي
ids:
  shamela: 728
  openiti: 0854IbnCarabshah
  wikidata: Q400930
  viaf: "81960761"
  tdv: ibn-arabsah-sehabeddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
