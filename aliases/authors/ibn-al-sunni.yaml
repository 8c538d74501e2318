id: ibn-al-sunni
name:
  ar: ابن السني
  en: Ibn al-Sunni
died: 364
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن إسحاق
  kunya:
    - أبو بكر
  nisba:
    - الدينوري
ids:
  shamela: 518
  openiti: 0364IbnSunniDinawari
  wikidata: Q6533874
review:
  status: model-labelled
