id: fakhr-al-din-al-zaylai
name:
  ar: فخر الدين الزيلعي
  en: Fakhr al-Din al-Zayla'i
died: 743
prominence: 3
aliases:
  known-as:
    - الزيلعي
    - الفخر الزيلعي
  full:
    - عثمان بن علي بن محجن
  laqab:
    - فخر الدين
  nisba:
    - الزيلعي
    - الحنفي
ids:
  shamela: 1122
  openiti: 0743FakhrDinZaylaci
  wikidata: Q7902728
review:
  status: model-labelled
