id: ibn-naqa
name:
  ar: ابن ناقة
  en: Ibn Naqa
died: 559
prominence: 1
school: hanafi
aliases:
  full:
    - أحمد بن يحيى بن أحمد بن زيد
  kunya:
    - أبو العباس
  nisba:
    - الكوفي
ids:
  shamela: 2245
sources:
  - work: hadiyya
    at: 1/86
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
