id: khalid-al-husaynan
name:
  ar: خالد الحسينان
  en: Khalid al-Husaynan
died: 1434
prominence: 1
ids:
  shamela: 2286
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
