id: ahmad-al-manqur
name:
  ar: أحمد المنقور
  en: Ahmad al-Manqur
died: 1125
prominence: 2
school: hanbali
regions:
  - najd
aliases:
  full:
    - أحمد بن محمد بن أحمد بن حمد
ids:
  shamela: 3034
  openiti: 1125AhmadManqur
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
