id: qasim-ibn-ahmad-al-wasiti
name:
  ar: قاسم بن أحمد الواسطي
  en: Qasim ibn Ahmad al-Wasiti
died: 681
prominence: 1
school: shafii
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - قاسم بن أحمد
  nisba:
    - الواسطي
    - الرفاعي
sources:
  - work: kahhala
    at: 8/95
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/829
    for:
      - name
      - died
      - school
review:
  status: model-labelled
