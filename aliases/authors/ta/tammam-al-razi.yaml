id: tammam-al-razi
name:
  ar: تمام الرازي
  en: Tammam al-Razi
born: 330
died: 414
prominence: 2
aliases:
  known-as:
    - تمام بن محمد الدمشقي
  full:
    - تمام بن محمد بن عبد الله
  kunya:
    - أبو القاسم
  nisba:
    - الرازي
    - الدمشقي
    - البجلي
ids:
  shamela: 522
  openiti: 0414AbuQasimRazi
  wikidata: Q124745668
  tdv: temmam-er-razi
sources:
  - work: kahhala
    at: 3/93
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/245
    for:
      - name
      - born
      - died
  - work: zirikli
    at: تمام بن محمد
    for:
      - name
      - born
      - died
  - work: tdv
    at: temmam-er-razi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
