id: muhammad-al-mubarak
name:
  ar: محمد المبارك
  en: Muhammad al-Mubarak
died: 1402
prominence: 2
regions:
  - syria
ids:
  shamela: 2160
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
