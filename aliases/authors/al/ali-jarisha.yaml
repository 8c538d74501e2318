id: ali-jarisha
name:
  ar: علي جريشة
  en: Ali Jarisha
died: 1432
prominence: 1
ids:
  shamela: 1488
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
