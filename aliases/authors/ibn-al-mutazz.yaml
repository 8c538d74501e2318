id: ibn-al-mutazz
name:
  ar: ابن المعتز
  en: Ibn al-Mu'tazz
died: 296
prominence: 3
aliases:
  known-as:
    - عبد الله بن المعتز
  full:
    - عبد الله بن محمد المعتز بالله
  kunya:
    - أبو العباس
  nisba:
    - العباسي
ids:
  shamela: 799
  openiti: 0296IbnMuctazz
  wikidata: Q2476971
review:
  status: model-labelled
