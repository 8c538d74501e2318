id: ibn-al-banna-al-hanbali
name:
  ar: ابن البناء الحنبلي
  en: Ibn al-Banna al-Hanbali
born: 396
died: 471
prominence: 2
school: hanbali
regions:
  - iraq
teachers:
  - al-qadi-abu-yala
aliases:
  known-as:
    - ابن البنا
    - أبو علي ابن البناء
  full:
    - الحسن بن أحمد بن عبد الله
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  shamela: 1750
  openiti: 0471IbnAhmadIbnBannaBaghdadi
  tdv: ibnul-benna-el-bagdadi
sources:
  - work: kahhala
    at: 3/201
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/276
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن البنا
    for:
      - born
      - died
  - work: tdv
    at: ibnul-benna-el-bagdadi
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
