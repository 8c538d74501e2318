id: hamad-al-basil
name:
  ar: حمد الباسل
  en: Hamad al-Basil
born: 1288
died: 1358
prominence: 1
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - حمد بن محمود بن محمد
sources:
  - work: kahhala
    at: 4/75
    for:
      - name
      - born
      - died
review:
  status: model-labelled
