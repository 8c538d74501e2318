id: ibn-ulayya
name:
  ar: ابن علية
  en: Ibn Ulayya
  translit: Ibn ʻUlayyah
born: 110
died: 193
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن إبراهيم بن مقسم
  kunya:
    - أبو بشر
  nisba:
    - الأسدي
    - البصري
ids:
  tdv: ibn-uleyye
sources:
  - work: hadiyya
    at: 1/206
    for:
      - name
      - died
  - work: tdv
    at: ibn-uleyye
    for:
      - name
      - born
      - died
review:
  status: model-labelled
