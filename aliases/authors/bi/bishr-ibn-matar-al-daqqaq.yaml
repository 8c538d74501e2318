id: bishr-ibn-matar-al-daqqaq
name:
  ar: بشر بن مطر الدقاق
  en: Bishr ibn Matar al-Daqqaq
died: 262
prominence: 1
aliases:
  full:
    - بشر بن مطر بن ثابت
  kunya:
    - أبو أحمد
  nisba:
    - الدقاق
    - الواسطي
ids:
  shamela: 2223
  openiti: 0262IbnMatarWasiti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
