id: abd-allah-al-jar-allah
name:
  ar: عبد الله آل جار الله
  en: Abd Allah Al Jar Allah
died: 1414
prominence: 1
ids:
  shamela: 937
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
