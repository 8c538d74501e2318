id: ibn-al-imad-al-hanbali
name:
  ar: ابن العماد الحنبلي
  en: Ibn al-Imad al-Hanbali
died: 1089
prominence: 3
aliases:
  known-as:
    - ابن العماد
  full:
    - عبد الحي بن أحمد بن محمد
  kunya:
    - أبو الفلاح
  laqab:
    - شهاب الدين
  nisba:
    - العكري
    - الدمشقي
    - الحنبلي
ids:
  shamela: 1654
  openiti: 1089IbnCimad
  wikidata: Q6534150
review:
  status: model-labelled
