id: al-quduri
name:
  ar: القدوري
  en: al-Quduri
died: 428
prominence: 4
aliases:
  full:
    - أحمد بن محمد بن أحمد بن جعفر
  kunya:
    - أبو الحسين
  nisba:
    - القدوري
    - البغدادي
    - الحنفي
ids:
  shamela: 2667
  openiti: 0428AbuHusaynQuduri
  wikidata: Q12191204
review:
  status: model-labelled
