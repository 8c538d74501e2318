id: muhammad-ibn-abd-allah-al-husayn
name:
  ar: محمد بن عبد الله آل حسين
  en: Muhammad ibn Abd Allah Al Husayn
died: 1381
prominence: 1
school: hanbali
ids:
  shamela: 3155
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
