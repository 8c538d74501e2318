id: abu-nasr-al-ghazi
name:
  ar: أبو نصر الغازي
  en: Abu Nasr al-Ghazi
died: 532
prominence: 1
aliases:
  full:
    - أحمد بن عمر بن محمد بن عبد الله
  kunya:
    - أبو نصر
  nisba:
    - الأصبهاني
ids:
  shamela: 1836
  openiti: 0532IbnCumarGhaziIsbahani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
