id: ibn-bilal-al-khashshab
name:
  ar: ابن بلال الخشاب
  en: Ibn Bilal al-Khashshab
died: 330
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن يحيى بن بلال
  kunya:
    - أبو حامد
  nisba:
    - النيسابوري
    - الخشاب
ids:
  shamela: 1863
  openiti: 0330IbnMuhammadKhashshab
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
