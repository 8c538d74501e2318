id: muhammad-shawqi-al-fanjari
name:
  ar: محمد شوقي الفنجري
  en: Muhammad Shawqi al-Fanjari
died: 1431
prominence: 1
regions:
  - egypt
ids:
  shamela: 1400
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
