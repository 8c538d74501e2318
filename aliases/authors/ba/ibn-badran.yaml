id: ibn-badran
name:
  ar: ابن بدران
  en: Ibn Badran
died: 1346
prominence: 2
school: hanbali
aliases:
  known-as:
    - عبد القادر بدران
  full:
    - عبد القادر بن أحمد بن مصطفى بن بدران
  nisba:
    - الدومي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 1007
  openiti: 1346CabdQadirBadran
  wikidata: Q24845132
  viaf: "79420301"
  lc: n82119737
  tdv: abdulkadir-bedran
sources:
  - work: kahhala
    at: 5/283
    for:
      - name
      - died
  - work: tdv
    at: abdulkadir-bedran
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
