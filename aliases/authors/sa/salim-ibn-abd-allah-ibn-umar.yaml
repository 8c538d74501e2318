id: salim-ibn-abd-allah-ibn-umar
name:
  ar: سالم بن عبد الله بن عمر
  en: Salim ibn Abd Allah ibn Umar
  translit: Sālim ibn ʻAbd Allāh ibn ʻUmar
died: 106
prominence: 3
fields:
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - العدوي
ids:
  tdv: salim-b-abdullah-b-omer
sources:
  - work: taqrib
    at: "2176"
    for:
      - name
      - died
  - work: tdv
    at: salim-b-abdullah-b-omer
    for:
      - name
      - died
review:
  status: model-labelled
