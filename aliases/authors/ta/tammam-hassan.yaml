id: tammam-hassan
name:
  ar: تمام حسان
  en: Tammam Hassan
died: 1432
prominence: 2
regions:
  - egypt
ids:
  shamela: 1402
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
