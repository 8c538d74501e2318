id: ibn-duwayyan
name:
  ar: ابن ضويان
  en: Ibn Duwayyan
died: 1353
prominence: 2
aliases:
  full:
    - إبراهيم بن محمد بن سالم بن ضويان
  nisba:
    - الحنبلي
ids:
  shamela: 583
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
