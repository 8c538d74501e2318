id: ibn-al-shatir
name:
  ar: ابن الشاطر
  en: Ibn al-Shatir
  translit: Ibn al-Shāṭir
born: 704
died: 777
prominence: 3
fields:
  - astronomer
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
  - work: kahhala
    at: 7/8
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/725
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-satir
    for:
      - name
      - died
review:
  status: model-labelled
