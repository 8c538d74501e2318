id: ibn-al-zaghuni
name:
  ar: ابن الزاغوني
  en: Ibn al-Zaghuni
died: 527
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - علي بن عبيد الله بن نصر
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  shamela: 1272
  tdv: ibnuz-zaguni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
