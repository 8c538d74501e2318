id: abd-al-aziz-jawish
name:
  ar: عبد العزيز جاويش
  en: Abd al-Aziz Jawish
  translit: ʻAbd al-ʻAzīz Jāwīsh
born: 1293
died: 1347
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد العزيز بن خليل
sources:
  - work: kahhala
    at: 5/246
    for:
      - name
      - born
      - died
review:
  status: model-labelled
