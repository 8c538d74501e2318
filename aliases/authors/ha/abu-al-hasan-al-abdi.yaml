id: abu-al-hasan-al-abdi
name:
  ar: أبو الحسن العبدي
  en: Abu al-Hasan al-Abdi
born: 524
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
  - work: kahhala
    at: 7/60
    for:
      - born
      - died
  - work: hadiyya
    at: 1/704
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
