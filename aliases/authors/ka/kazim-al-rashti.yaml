id: kazim-al-rashti
name:
  ar: كاظم الرشتي
  en: Kazim al-Rashti
born: 1212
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
  - work: kahhala
    at: 8/138
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/836
    for:
      - name
      - born
      - died
  - work: tdv
    at: kazim-resti
    for:
      - name
      - died
review:
  status: model-labelled
