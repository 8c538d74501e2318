id: muhammad-ibn-nasir-al-ubudi
name:
  ar: محمد بن ناصر العبودي
  en: Muhammad ibn Nasir al-Ubudi
died: 1443
prominence: 2
regions:
  - najd
ids:
  shamela: 2151
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
