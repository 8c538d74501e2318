id: ibn-arabshah
name:
  ar: ابن عربشاه
  en: Ibn Arabshah
born: 791
died: 854
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 2/122
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/130
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن عربشاه
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-arabsah-sehabeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
