id: ibn-khafaja
name:
  ar: ابن خفاجة
  en: Ibn Khafaja
  translit: Ibn Khafājah
born: 450 or 451
died: 533
prominence: 3
fields:
  - poet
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
  viaf: "86596251"
  tdv: ibn-haface
sources:
  - work: kahhala
    at: 1/74
    for:
      - name
      - died
    says:
      born: 450
  - work: hadiyya
    at: 1/9
    for:
      - name
  - work: tdv
    at: ibn-haface
    for:
      - name
      - died
review:
  status: model-labelled
