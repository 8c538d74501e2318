id: umar-abd-al-rahman-al-sarisi
name:
  ar: عمر عبد الرحمن الساريسي
  en: Umar Abd al-Rahman al-Sarisi
died: 1434
prominence: 1
ids:
  shamela: 2138
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
