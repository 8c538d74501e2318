id: ibn-balban-al-hanbali
name:
  ar: ابن بلبان الحنبلي
  en: Ibn Balban al-Hanbali
died: 1083
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
