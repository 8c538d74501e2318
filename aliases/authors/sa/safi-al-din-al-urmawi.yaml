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
  - work: kahhala
    at: 6/198
    for:
      - died
  - work: hadiyya
    at: 1/630
    for:
      - name
      - died
  - work: tdv
    at: safiyyuddin-el-urmevi
    for:
      - name
      - died
review:
  status: model-labelled
