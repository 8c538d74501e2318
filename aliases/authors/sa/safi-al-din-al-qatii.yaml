id: safi-al-din-al-qatii
name:
  ar: صفي الدين القطيعي
  en: Safi al-Din al-Qati'i
died: 739
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
