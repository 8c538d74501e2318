id: muhammad-ali-al-sayis
name:
  ar: محمد علي السايس
  en: Muhammad Ali al-Sayis
died: 1396
prominence: 2
regions:
  - egypt
ids:
  shamela: 1335
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
