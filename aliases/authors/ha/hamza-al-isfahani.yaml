id: hamza-al-isfahani
name:
  ar: حمزة الأصفهاني
  en: Hamza al-Isfahani
died: 360
prominence: 2
regions:
  - iran
aliases:
  full:
    - حمزة بن الحسن
  kunya:
    - أبو عبد الله
  nisba:
    - الأصفهاني
    - الأصبهاني
ids:
  shamela: 2892
  openiti: 0360HamzaIsfahani
  tdv: hamza-el-isfahani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
