id: ibn-balban-al-hanbali
name:
  ar: ابن بلبان الحنبلي
  en: Ibn Balaban al-Hanbali
born: 1006
died: 1083
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن بلبان
  full:
    - محمد بن بدر الدين بن عبد القادر
  laqab:
    - شمس الدين
  nisba:
    - البلباني
    - الدمشقي
    - الحنبلي
ids:
  shamela: 1676
  openiti: 1083IbnBalbanDimashqi
  wikidata: Q21099034
sources:
  - work: kahhala
    at: 9/100
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
