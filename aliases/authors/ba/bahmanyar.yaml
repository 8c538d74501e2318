id: bahmanyar
name:
  ar: بهمنيار
  en: Bahmanyar
died: 458
prominence: 2
regions:
  - iran
teachers:
  - ibn-sina
aliases:
  full:
    - بهمنيار بن المرزبان
ids:
  tdv: behmenyar-b-merzuban
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
