id: tammam-al-razi
name:
  ar: تمام الرازي
  en: Tammam al-Razi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
