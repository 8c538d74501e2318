id: ibn-duwayyan
name:
  ar: ابن ضويان
  en: Ibn Duwayyan
died: 1353
prominence: 2
school: hanbali
aliases:
  full:
    - إبراهيم بن محمد بن سالم بن ضويان
  nisba:
    - الحنبلي
ids:
  shamela: 583
  tdv: ibn-duveyyan
sources:
  - work: tdv
    at: ibn-duveyyan
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
