id: muhammad-bay-balalim
name:
  ar: محمد باي بلعالم
  en: Muhammad Bay Bal'alim
died: 1430
prominence: 1
school: maliki
regions:
  - maghrib
ids:
  shamela: 2522
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
