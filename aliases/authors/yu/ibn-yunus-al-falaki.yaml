id: ibn-yunus-al-falaki
name:
  ar: ابن يونس الفلكي
  en: Ibn Yunus al-Falaki
died: 399
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي بن عبد الرحمن بن أحمد
  nisba:
    - الصدفي
ids:
  tdv: ibn-yunus-ebul-hasan
sources:
  - work: kahhala
    at: 7/118
    for:
      - died
  - work: tdv
    at: ibn-yunus-ebul-hasan
    for:
      - died
review:
  status: model-labelled
