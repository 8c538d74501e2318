id: ibn-shihab-al-ukbari
name:
  ar: ابن شهاب العكبري
  en: Ibn Shihab al-Ukbari
born: 335
died: 428
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  full:
    - الحسن بن شهاب بن الحسن بن علي بن شهاب
  kunya:
    - أبو علي
  nisba:
    - العكبري
ids:
  shamela: 1695
  openiti: 0429IbnShihabCukburi
sources:
  - work: kahhala
    at: 3/230
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
