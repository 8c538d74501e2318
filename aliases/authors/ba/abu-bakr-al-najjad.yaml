id: abu-bakr-al-najjad
name:
  ar: أبو بكر النجاد
  en: Abu Bakr al-Najjad
born: 253
died: 348
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - أحمد بن سلمان بن الحسن بن إسرائيل
  kunya:
    - أبو بكر
  nisba:
    - النجاد
    - البغدادي
ids:
  shamela: 551
  openiti: 0348IbnSalmanNajjad
  tdv: neccad
sources:
  - work: kahhala
    at: 1/235
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/63
    for:
      - name
      - died
      - school
  - work: tdv
    at: neccad
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
