id: ma-al-aynayn
name:
  ar: ماء العينين
  en: Ma al-Aynayn
died: 1328
prominence: 2
regions:
  - maghrib
aliases:
  nisba:
    - الشنقيطي
    - القلقمي
review:
  status: model-labelled
