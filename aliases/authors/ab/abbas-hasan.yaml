id: abbas-hasan
name:
  ar: عباس حسن
  en: Abbas Hasan
died: 1398
prominence: 2
ids:
  shamela: 1097
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
