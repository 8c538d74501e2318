id: muhammad-subhi-hallaq
name:
  ar: محمد صبحي حلاق
  en: Muhammad Subhi Hallaq
died: 1438
prominence: 2
regions:
  - yemen
ids:
  shamela: 1114
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
