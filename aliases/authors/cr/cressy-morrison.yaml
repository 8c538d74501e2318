id: cressy-morrison
name:
  ar: كريسي موريسون
  en: Cressy Morrison
died: 1370
prominence: 1
ids:
  shamela: 1947
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
