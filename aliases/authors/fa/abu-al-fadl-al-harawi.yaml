id: abu-al-fadl-al-harawi
name:
  ar: أبو الفضل الهروي
  en: Abu al-Fadl al-Harawi
died: 405
prominence: 1
aliases:
  full:
    - عبيد الله بن عبد الله بن أحمد بن يوسف
  kunya:
    - أبو الفضل
  nisba:
    - الهروي
ids:
  shamela: 1660
  openiti: 0405AbuFadlHarawi
sources:
  - work: kahhala
    at: 6/240
    says:
      died: alive in 438
  - work: shamela
    for:
      - died
review:
  status: model-labelled
