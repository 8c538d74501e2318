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
  - work: hadiyya
    at: 1/244
    for:
      - name
      - died
  - work: tdv
    at: behmenyar-b-merzuban
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
