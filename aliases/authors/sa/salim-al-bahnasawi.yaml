id: salim-al-bahnasawi
name:
  ar: سالم البهنساوي
  en: Salim al-Bahnasawi
died: 1427
prominence: 1
ids:
  shamela: 2524
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
