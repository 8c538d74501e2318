id: ismail-al-manfaluti
name:
  ar: إسماعيل المنفلوطي
  en: Isma'il al-Manfaluti
died: 652
prominence: 1
fields:
  - sufi
  - jurist
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن إبراهيم بن جعفر
  nisba:
    - المنفلوطي
    - القنائي
sources:
  - work: kahhala
    at: 2/254
    for:
      - name
      - died
  - work: hadiyya
    at: 1/213
    for:
      - name
      - died
review:
  status: model-labelled
