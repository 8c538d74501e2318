id: qasim-ibn-salih-al-qasimi
name:
  ar: قاسم بن صالح القاسمي
  en: Qasim ibn Salih al-Qasimi
died: 1284
prominence: 1
aliases:
  full:
    - قاسم بن صالح بن إسماعيل بن أبي بكر
  nisba:
    - الدمشقي
ids:
  shamela: 2777
  openiti: 1284QasimiDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
