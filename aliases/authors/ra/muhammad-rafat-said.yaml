id: muhammad-rafat-said
name:
  ar: محمد رأفت سعيد
  en: Muhammad Ra'fat Sa'id
died: 1425
prominence: 1
ids:
  shamela: 2388
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
