id: khalil-al-thamin
name:
  ar: خليل الثمين
  en: Khalil al-Thamin
born: 1213
died: 1293
prominence: 1
regions:
  - syria
aliases:
  full:
    - خليل بن إبراهيم
sources:
  - work: kahhala
    at: 4/109
    for:
      - name
      - born
      - died
review:
  status: model-labelled
