id: muhammad-ibn-ismail-al-amrani
name:
  ar: محمد بن إسماعيل العمراني
  en: Muhammad ibn Isma'il al-Amrani
died: 1442
prominence: 2
regions:
  - yemen
ids:
  shamela: 707
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
