id: al-buwayti
name:
  ar: البويطي
  en: al-Buwayti
died: 231
prominence: 2
aliases:
  full:
    - يوسف بن يحيى
  kunya:
    - أبو يعقوب
  nisba:
    - البويطي
    - المصري
    - الشافعي
ids:
  tdv: buveyti
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
