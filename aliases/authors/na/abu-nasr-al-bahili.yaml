id: abu-nasr-al-bahili
name:
  ar: أبو نصر الباهلي
  en: Abu Nasr al-Bahili
died: 231
prominence: 2
regions:
  - iraq
teachers:
  - al-asmai
aliases:
  full:
    - أحمد بن حاتم
  kunya:
    - أبو نصر
  nisba:
    - الباهلي
ids:
  shamela: 2770
  openiti: 0231AbuNasrBahili
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
