id: al-mawahibi
name:
  ar: المواهبي
  en: al-Mawahibi
died: 1119
prominence: 1
ids:
  shamela: 3073
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
