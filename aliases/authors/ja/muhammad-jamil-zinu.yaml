id: muhammad-jamil-zinu
name:
  ar: محمد جميل زينو
  en: Muhammad Jamil Zinu
died: 1431
prominence: 2
aliases:
  known-as:
    - محمد بن جميل زينو
ids:
  shamela: 1144
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
