id: abu-ali-al-qaysi
name:
  ar: أبو علي القيسي
  en: Abu Ali al-Qaysi
died: 6th century
prominence: 1
aliases:
  full:
    - الحسن بن عبد الله
  kunya:
    - أبو علي
  nisba:
    - القيسي
ids:
  shamela: 1277
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
