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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
