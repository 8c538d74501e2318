id: ibn-al-alam
name:
  ar: ابن الأعلم
  en: Ibn al-A'lam
  translit: Ibn al-Aʻlam
died: 375
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - علي بن الحسن
  kunya:
    - أبو القاسم
  nisba:
    - العلوي
    - البغدادي
sources:
  - work: kahhala
    at: 7/64
    for:
      - name
      - died
  - work: hadiyya
    at: 1/682
    for:
      - name
      - died
review:
  status: model-labelled
