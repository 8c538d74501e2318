id: salih-ibn-janah
name:
  ar: صالح بن جناح
  en: Salih ibn Janah
died: 2nd century
prominence: 1
aliases:
  nisba:
    - اللخمي
ids:
  shamela: 2875
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
