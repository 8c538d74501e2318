id: ibn-khafaja
name:
  ar: ابن خفاجة
  en: Ibn Khafaja
  translit: Ibn Khafājah
born: 450 or 451
died: 533
prominence: 3
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن أبي الفتح بن عبد الله
  kunya:
    - أبو إسحاق
  nisba:
    - الأندلسي
ids:
  openiti: 0533IbnKhafajaShacir
  tdv: ibn-haface
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
