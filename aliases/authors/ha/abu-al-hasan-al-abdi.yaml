id: abu-al-hasan-al-abdi
name:
  ar: أبو الحسن العبدي
  en: Abu al-Hasan al-Abdi
died: 599
prominence: 1
aliases:
  full:
    - علي بن الحسن بن إسماعيل
  kunya:
    - أبو الحسن
  nisba:
    - العبدي
ids:
  shamela: 2265
  openiti: 0599IbnHasanCabdi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
