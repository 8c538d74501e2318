id: al-husayn-ibn-yusuf-al-dujayli
name:
  ar: الحسين بن يوسف الدجيلي
  en: al-Husayn ibn Yusuf al-Dujayli
born: 664
died: 732
prominence: 1
school: hanbali
aliases:
  full:
    - الحسين بن يوسف بن محمد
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
  - work: kahhala
    at: 4/68
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: hadiyya
    at: 1/314
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
