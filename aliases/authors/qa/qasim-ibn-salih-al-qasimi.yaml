id: qasim-ibn-salih-al-qasimi
name:
  ar: قاسم بن صالح القاسمي
  en: Qasim ibn Salih al-Qasimi
born: 1221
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
  - work: kahhala
    at: 8/103
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
