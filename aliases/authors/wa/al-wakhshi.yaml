id: al-wakhshi
name:
  ar: الوخشي
  en: al-Wakhshi
died: 471
prominence: 1
aliases:
  full:
    - الحسن بن علي بن محمد بن أحمد بن جعفر
  kunya:
    - أبو علي
  nisba:
    - البلخي
ids:
  shamela: 2249
  openiti: 0471IbnCaliBalkhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
