id: muhammad-hasan-shurrab
name:
  ar: محمد حسن شراب
  en: Muhammad Hasan Shurrab
died: 1434
prominence: 1
ids:
  shamela: 1391
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
