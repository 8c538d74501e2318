id: muhammad-kamil-al-qassab
name:
  ar: محمد كامل القصاب
  en: Muhammad Kamil al-Qassab
died: 1373
prominence: 1
ids:
  shamela: 1521
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
