id: hamza-al-isfahani
name:
  ar: حمزة الأصفهاني
  en: Hamza al-Isfahani
born: 280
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
  - work: kahhala
    at: 4/78
    for:
      - name
      - born
      - died
  - work: tdv
    at: hamza-el-isfahani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
