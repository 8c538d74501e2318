id: abd-allah-al-jar-allah
name:
  ar: عبد الله آل جار الله
  en: Abd Allah Al Jar Allah
born: 1354
died: 1414
prominence: 1
aliases:
  full:
    - عبد الله بن جار الله
ids:
  shamela: 937
sources:
  - work: takmila
    at: "327"
    for:
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
