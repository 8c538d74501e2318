id: muhammad-al-id-al-khalifa
name:
  ar: محمد العيد آل خليفة
  en: Muhammad al-Id Al Khalifa
born: 1322
died: 1399
prominence: 2
regions:
  - maghrib
ids:
  shamela: 2523
sources:
  - work: takmila
    at: "534"
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
