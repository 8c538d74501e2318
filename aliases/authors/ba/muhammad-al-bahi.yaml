id: muhammad-al-bahi
name:
  ar: محمد البهي
  en: Muhammad al-Bahi
died: 1402
prominence: 2
regions:
  - egypt
ids:
  shamela: 1465
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
