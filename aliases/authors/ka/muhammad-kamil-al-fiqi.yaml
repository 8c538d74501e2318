id: muhammad-kamil-al-fiqi
name:
  ar: محمد كامل الفقي
  en: Muhammad Kamil al-Fiqi
died: 1406
prominence: 1
ids:
  shamela: 1459
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
