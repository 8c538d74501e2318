id: umar-awda-al-khatib
name:
  ar: عمر عودة الخطيب
  en: Umar Awda al-Khatib
died: 1424
prominence: 1
ids:
  shamela: 1589
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
