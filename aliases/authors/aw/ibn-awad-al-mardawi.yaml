id: ibn-awad-al-mardawi
name:
  ar: ابن عوض المرداوي
  en: Ibn Awad al-Mardawi
died: 1141
prominence: 1
school: hanbali
aliases:
  full:
    - أحمد بن محمد بن عوض
ids:
  shamela: 2326
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
