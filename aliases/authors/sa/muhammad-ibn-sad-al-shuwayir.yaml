id: muhammad-ibn-sad-al-shuwayir
name:
  ar: محمد بن سعد الشويعر
  en: Muhammad ibn Sa'd al-Shuway'ir
died: 1442
prominence: 1
ids:
  shamela: 1431
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
