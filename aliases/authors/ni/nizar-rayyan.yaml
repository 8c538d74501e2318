id: nizar-rayyan
name:
  ar: نزار ريان
  en: Nizar Rayyan
died: 1430
prominence: 1
regions:
  - palestine
ids:
  shamela: 2759
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
