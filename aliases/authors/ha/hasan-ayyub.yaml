id: hasan-ayyub
name:
  ar: حسن أيوب
  en: Hasan Ayyub
died: 1429
prominence: 2
ids:
  shamela: 2421
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
