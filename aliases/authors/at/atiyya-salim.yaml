id: atiyya-salim
name:
  ar: عطية سالم
  en: Atiyya Salim
died: 1420
prominence: 2
aliases:
  known-as:
    - عطية محمد سالم
  full:
    - عطية بن محمد سالم
ids:
  shamela: 1028
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
