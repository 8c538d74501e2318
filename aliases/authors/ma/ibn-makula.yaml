id: ibn-makula
name:
  ar: ابن ماكولا
  en: Ibn Makula
  translit: Ibn Mākūlā
born: 421 or 422
died: 475
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - al-khatib-al-baghdadi
aliases:
  full:
    - علي بن هبة الله بن علي بن جعفر
  kunya:
    - أبو نصر
  laqab:
    - سعد الملك
  nisba:
    - العجلي
    - البغدادي
ids:
  shamela: 708
  openiti: 0475IbnMakula
  wikidata: Q6537635
  tdv: ibn-makula
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
