id: abd-al-karim-al-khatib
name:
  ar: عبد الكريم الخطيب
  en: Abd al-Karim al-Khatib
died: 1406
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الكريم يونس الخطيب
ids:
  shamela:
    - 1325
    - 2026
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
