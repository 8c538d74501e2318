id: ibn-hamid-al-hanbali
name:
  ar: ابن حامد الحنبلي
  en: Ibn Hamid al-Hanbali
died: 403
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  known-as:
    - ابن حامد
  full:
    - الحسن بن حامد بن علي بن مروان
  kunya:
    - أبو عبد الله
  nisba:
    - البغدادي
    - الوراق
ids:
  shamela: 2769
  openiti: 0403IbnHamidHanbali
  tdv: ibn-hamid
sources:
  - work: kahhala
    at: 3/214
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-hamid
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
