id: muhammad-ibrahim-al-fayyumi
name:
  ar: محمد إبراهيم الفيومي
  en: Muhammad Ibrahim al-Fayyumi
died: 1427
prominence: 1
ids:
  shamela: 2002
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
