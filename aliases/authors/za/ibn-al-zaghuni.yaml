id: ibn-al-zaghuni
name:
  ar: ابن الزاغوني
  en: Ibn al-Zaghuni
born: 455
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
  - work: kahhala
    at: 7/144
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/696
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnuz-zaguni
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
