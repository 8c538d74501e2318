id: ahmad-al-hamlawi
name:
  ar: أحمد الحملاوي
  en: Ahmad al-Hamlawi
born: 1273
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
  - work: kahhala
    at: 1/213
    for:
      - name
      - died
  - work: zirikli
    at: الحملاوي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
