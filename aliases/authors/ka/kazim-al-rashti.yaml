id: kazim-al-rashti
name:
  ar: كاظم الرشتي
  en: Kazim al-Rashti
died: 1259
prominence: 2
regions:
  - iraq
teachers:
  - ahmad-al-ahsai
aliases:
  full:
    - كاظم بن قاسم
ids:
  viaf: "64932206"
  tdv: kazim-resti
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
