id: nasir-al-umar
name:
  ar: ناصر العمر
  en: Nasir al-Umar
prominence: 2
regions:
  - najd
aliases:
  full:
    - ناصر بن سليمان
ids:
  shamela: 923
review:
  status: model-labelled
