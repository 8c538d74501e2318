id: safi-al-din-al-qatii
name:
  ar: صفي الدين القطيعي
  en: Safi al-Din al-Qati'i
born: 658
died: 739
prominence: 2
school: hanbali
aliases:
  full:
    - عبد المؤمن بن عبد الحق
  laqab:
    - صفي الدين
  nisba:
    - القطيعي
    - البغدادي
    - الحنبلي
ids:
  shamela: 2988
  openiti: 0739SafiDinHanbali
  wikidata: Q20398715
  tdv: ibn-abdulhak-el-bagdadi
sources:
  - work: kahhala
    at: 6/197
    for:
      - born
      - died
  - work: hadiyya
    at: 1/631
    for:
      - died
      - school
  - work: zirikli
    at: ابن عبد الحق
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-abdulhak-el-bagdadi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
