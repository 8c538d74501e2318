id: salim-ibn-abd-allah-ibn-umar
name:
  ar: سالم بن عبد الله بن عمر
  en: Salim ibn Abd Allah ibn Umar
  translit: Sālim ibn ʻAbd Allāh ibn ʻUmar
died: 106
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - العدوي
ids:
  tdv: salim-b-abdullah-b-omer
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
