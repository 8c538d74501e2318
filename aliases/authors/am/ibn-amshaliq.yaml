id: ibn-amshaliq
name:
  ar: ابن عمشليق
  en: Ibn Amshaliq
died: 4th century
prominence: 1
aliases:
  nisba:
    - الجعفري
ids:
  shamela: 228
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
