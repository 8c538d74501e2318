id: umar-fallata
name:
  ar: عمر فلاتة
  en: Umar Fallata
died: 1419
prominence: 1
regions:
  - hijaz
ids:
  shamela: 2149
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
