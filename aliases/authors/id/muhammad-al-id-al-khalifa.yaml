id: muhammad-al-id-al-khalifa
name:
  ar: محمد العيد آل خليفة
  en: Muhammad al-Id Al Khalifa
died: 1399
prominence: 2
regions:
  - maghrib
ids:
  shamela: 2523
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
