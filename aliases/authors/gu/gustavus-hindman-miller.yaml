id: gustavus-hindman-miller
name:
  ar: غوستاف ميلر
  en: Gustavus Hindman Miller
died: 1347
prominence: 1
aliases:
  nisba:
    - ميلر
  exonym:
    - Gustavus Hindman Miller
ids:
  shamela: 333
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
