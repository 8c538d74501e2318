id: umar-al-arbawi
name:
  ar: عمر العرباوي
  en: Umar al-Arbawi
died: 1405
prominence: 1
regions:
  - maghrib
ids:
  shamela: 2595
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
