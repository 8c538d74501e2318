id: ibn-makula
name:
  ar: ابن ماكولا
  en: Ibn Makula
  translit: Ibn Mākūlā
born: 421 or 422
died: 475
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 7/257
    for:
      - name
      - died
    says:
      born: 421
  - work: hadiyya
    at: 1/693
    for:
      - name
    says:
      born: 429
      died: 487
  - work: tdv
    at: ibn-makula
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
