id: abd-al-karim-biyara
name:
  ar: عبد الكريم بيارة
  en: Abd al-Karim Biyara
died: 1426
prominence: 2
school: shafii
regions:
  - iraq
aliases:
  known-as:
    - عبد الكريم المدرس
ids:
  shamela: 1385
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
