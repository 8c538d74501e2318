id: abu-bakr-al-najjad
name:
  ar: أبو بكر النجاد
  en: Abu Bakr al-Najjad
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
