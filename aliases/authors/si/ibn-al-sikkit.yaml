id: ibn-al-sikkit
name:
  ar: ابن السكيت
  en: Ibn al-Sikkit
  translit: Ibn al-Sikkīt
born: about 186
died: 244
prominence: 3
regions:
  - iraq
teachers:
  - al-farra
aliases:
  full:
    - يعقوب بن إسحاق
  kunya:
    - أبو يوسف
ids:
  shamela: 349
  openiti: 0244IbnSikkit
  wikidata: Q6533780
  tdv: ibnus-sikkit
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
