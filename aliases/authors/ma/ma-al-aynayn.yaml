id: ma-al-aynayn
name:
  ar: ماء العينين
  en: Ma al-Aynayn
born: 1246
died: 1328
prominence: 2
regions:
  - maghrib
aliases:
  full:
    - مصطفى بن محمد فاضل
  nisba:
    - الشنقيطي
    - القلقمي
sources:
  - work: kahhala
    at: 12/281
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
