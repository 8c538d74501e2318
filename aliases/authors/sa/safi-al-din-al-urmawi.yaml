id: safi-al-din-al-urmawi
name:
  ar: صفي الدين الأرموي
  en: Safi al-Din al-Urmawi
died: 693
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد المؤمن بن يوسف
ids:
  tdv: safiyyuddin-el-urmevi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
