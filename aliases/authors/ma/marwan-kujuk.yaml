id: marwan-kujuk
name:
  ar: مروان كجك
  en: Marwan Kujuk
died: 1432
prominence: 1
ids:
  shamela: 1508
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
