id: muhammad-mandur
name:
  ar: محمد مندور
  en: Muhammad Mandur
died: 1385
prominence: 2
regions:
  - egypt
ids:
  shamela: 1991
  openiti: 1384MuhammadMandur
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
