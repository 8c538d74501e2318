id: abu-ali-al-baradani
name:
  ar: أبو علي البرداني
  en: Abu Ali al-Baradani
died: 498
prominence: 1
school: hanbali
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو علي
  nisba:
    - البرداني
    - البغدادي
ids:
  shamela: 3128
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
