id: abd-allah-ibn-jasir
name:
  ar: عبد الله بن جاسر
  en: Abd Allah ibn Jasir
born: 1313
died: 1401
prominence: 1
school: hanbali
ids:
  shamela: 1608
sources:
  - work: takmila
    at: "334"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
