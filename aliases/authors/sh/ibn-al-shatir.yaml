id: ibn-al-shatir
name:
  ar: ابن الشاطر
  en: Ibn al-Shatir
  translit: Ibn al-Shāṭir
died: 777
prominence: 3
regions:
  - syria
aliases:
  full:
    - علي بن إبراهيم
  laqab:
    - علاء الدين
ids:
  viaf: "15569629"
  tdv: ibnus-satir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
