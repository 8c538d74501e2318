id: muhammad-al-amin-al-harari
name:
  ar: محمد الأمين الهرري
  en: Muhammad al-Amin al-Harari
died: 1441
prominence: 2
school: shafii
aliases:
  full:
    - محمد الأمين بن عبد الله
  nisba:
    - الهرري
    - الأرمي
    - الشافعي
ids:
  shamela: 2742
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
