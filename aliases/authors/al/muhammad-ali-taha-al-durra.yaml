id: muhammad-ali-taha-al-durra
name:
  ar: محمد علي طه الدرة
  en: Muhammad Ali Taha al-Durra
died: 1428
prominence: 1
regions:
  - syria
ids:
  shamela: 3039
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
