id: ibn-al-himsi
name:
  ar: ابن الحمصي
  en: Ibn al-Himsi
died: 934
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن عمر
ids:
  shamela: 2843
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
