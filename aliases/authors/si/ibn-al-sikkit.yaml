id: ibn-al-sikkit
name:
  ar: ابن السكيت
  en: Ibn al-Sikkit
  translit: Ibn al-Sikkīt
born: about 186
died: 244
prominence: 3
fields:
  - philologist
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
  - work: kahhala
    at: 13/243
    for:
      - name
      - died
    says:
      born: 186
  - work: hadiyya
    at: 2/536
    for:
      - name
    says:
      died: 246
  - work: zirikli
    at: ابن السكيت
    for:
      - name
      - died
    says:
      born: 186
  - work: tdv
    at: ibnus-sikkit
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
