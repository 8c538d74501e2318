id: abu-al-hasan-al-hakkari
name:
  ar: أبو الحسن الهكاري
  en: Abu al-Hasan al-Hakkari
died: 486
prominence: 1
aliases:
  full:
    - علي بن أحمد بن يوسف بن جعفر
  kunya:
    - أبو الحسن
  nisba:
    - الهكاري
ids:
  shamela: 1903
  openiti: 0486IbnAhmadHakkari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
