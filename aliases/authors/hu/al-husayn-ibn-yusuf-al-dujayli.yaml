id: al-husayn-ibn-yusuf-al-dujayli
name:
  ar: الحسين بن يوسف الدجيلي
  en: al-Husayn ibn Yusuf al-Dujayli
born: 664
died: 732
prominence: 1
school: hanbali
aliases:
  kunya:
    - أبو عبد الله
  laqab:
    - سراج الدين
  nisba:
    - الدجيلي
ids:
  shamela: 2981
  openiti: 0732IbnYusufDujayli
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
