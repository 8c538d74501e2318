id: abd-allah-ibn-humayd
name:
  ar: عبد الله بن حميد
  en: Abd Allah ibn Humayd
born: 1329
died: 1402
prominence: 2
school: hanbali
regions:
  - arabia
aliases:
  full:
    - عبد الله بن محمد بن حميد
ids:
  shamela: 987
sources:
  - work: takmila
    at: "344"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
