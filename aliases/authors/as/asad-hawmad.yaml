id: asad-hawmad
name:
  ar: أسعد حومد
  en: As'ad Hawmad
died: 1432
prominence: 1
regions:
  - syria
ids:
  shamela: 134
  openiti: 1432AscadHawmad
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
