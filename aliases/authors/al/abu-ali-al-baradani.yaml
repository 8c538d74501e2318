id: abu-ali-al-baradani
name:
  ar: أبو علي البرداني
  en: Abu Ali al-Baradani
born: 426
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
  - work: kahhala
    at: 2/77
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/81
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
