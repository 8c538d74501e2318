id: ibn-al-qalanisi
name:
  ar: ابن القلانسي
  en: Ibn al-Qalanisi
born: 464
died: 555
prominence: 2
aliases:
  full:
    - حمزة بن أسد بن علي
  kunya:
    - أبو يعلى
  nisba:
    - التميمي
    - الدمشقي
ids:
  shamela: 749
  openiti: 0555IbnQalanisi
  wikidata: Q1356575
  tdv: ibnul-kalanisi
sources:
  - work: kahhala
    at: 4/77
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-kalanisi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
