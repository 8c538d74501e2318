id: ibn-miqsam-al-attar
name:
  ar: ابن مقسم العطار
  en: Ibn Miqsam al-Attar
born: 265
died: 354
prominence: 2
regions:
  - iraq
teachers:
  - thalab
aliases:
  known-as:
    - ابن مقسم
  full:
    - محمد بن الحسن بن يعقوب بن الحسن
  kunya:
    - أبو بكر
  nisba:
    - العطار
    - البغدادي
ids:
  shamela: 1611
  openiti: 0354IbnHasanCattar
  tdv: ibn-miksem-el-attar
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
