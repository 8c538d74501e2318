id: muhammad-sulayman-al-ashqar
name:
  ar: محمد سليمان الأشقر
  en: Muhammad Sulayman al-Ashqar
died: 1430
prominence: 2
ids:
  shamela: 1204
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
