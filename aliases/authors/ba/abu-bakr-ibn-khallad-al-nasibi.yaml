id: abu-bakr-ibn-khallad-al-nasibi
name:
  ar: أبو بكر بن خلاد النصيبي
  en: Abu Bakr ibn Khallad al-Nasibi
died: 359
prominence: 1
aliases:
  full:
    - أحمد بن يوسف بن خلاد بن منصور
  kunya:
    - أبو بكر
  nisba:
    - النصيبي
    - البغدادي
    - العطار
ids:
  shamela: 2240
  openiti: 0359AbuBakrNasibi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
