id: al-wakhshi
name:
  ar: الوخشي
  en: al-Wakhshi
born: 385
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
  - work: kahhala
    at: 3/260
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/277
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
