id: muhammad-rafat-uthman
name:
  ar: محمد رأفت عثمان
  en: Muhammad Ra'fat Uthman
died: 1438
prominence: 1
regions:
  - egypt
ids:
  shamela: 2065
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
