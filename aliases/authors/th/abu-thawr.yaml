id: abu-thawr
name:
  ar: أبو ثور
  en: Abu Thawr
  translit: Abū Thawr
died: 240
prominence: 3
regions:
  - iraq
teachers:
  - al-shafii
aliases:
  full:
    - إبراهيم بن خالد
  nisba:
    - الكلبي
    - البغدادي
ids:
  tdv: ebu-sevr
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
