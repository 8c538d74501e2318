id: muhammad-sulayman-al-tayyib
name:
  ar: محمد سليمان الطيب
  en: Muhammad Sulayman al-Tayyib
died: 1441
prominence: 1
ids:
  shamela: 758
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
