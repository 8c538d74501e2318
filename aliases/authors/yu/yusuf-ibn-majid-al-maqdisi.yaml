id: yusuf-ibn-majid-al-maqdisi
name:
  ar: يوسف بن ماجد المقدسي
  en: Yusuf ibn Majid al-Maqdisi
died: 783
prominence: 1
school: hanbali
aliases:
  full:
    - يوسف بن ماجد بن أبي المجد
ids:
  shamela: 2906
  openiti: 0783IbnMajidMaqdisi
sources:
  - work: kahhala
    at: 13/326
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
