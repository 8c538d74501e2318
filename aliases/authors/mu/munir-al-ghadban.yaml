id: munir-al-ghadban
name:
  ar: منير الغضبان
  en: Munir al-Ghadban
died: 1435
prominence: 2
ids:
  shamela: 2518
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
