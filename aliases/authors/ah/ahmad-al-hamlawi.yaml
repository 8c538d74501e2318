id: ahmad-al-hamlawi
name:
  ar: أحمد الحملاوي
  en: Ahmad al-Hamlawi
died: 1351
prominence: 2
aliases:
  known-as:
    - الحملاوي
  full:
    - أحمد بن محمد الحملاوي
  nisba:
    - الحملاوي
ids:
  shamela: 1565
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
