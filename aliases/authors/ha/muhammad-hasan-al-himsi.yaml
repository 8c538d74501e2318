id: muhammad-hasan-al-himsi
name:
  ar: محمد حسن الحمصي
  en: Muhammad Hasan al-Himsi
died: 1442
prominence: 1
ids:
  shamela: 1381
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
