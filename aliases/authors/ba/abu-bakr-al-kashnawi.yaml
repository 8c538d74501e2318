id: abu-bakr-al-kashnawi
name:
  ar: أبو بكر الكشناوي
  en: Abu Bakr al-Kashnawi
died: 1397
prominence: 1
school: maliki
aliases:
  full:
    - أبو بكر بن حسن
ids:
  shamela: 2764
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
