id: al-faridi
name:
  ar: الفارضي
  en: al-Faridi
died: about 981
prominence: 1
ids:
  shamela: 3085
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
