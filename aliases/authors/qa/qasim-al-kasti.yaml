id: qasim-al-kasti
name:
  ar: قاسم الكستي
  en: Qasim al-Kasti
born: 1256
died: 1328
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - قاسم بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - البيروتي
sources:
  - work: kahhala
    at: 8/122
    for:
      - name
      - born
      - died
review:
  status: model-labelled
