id: jabr-dumit
name:
  ar: جبر ضومط
  en: Jabr Dumit
born: 1276
died: 1348
prominence: 2
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - جبر بن ميخائيل
sources:
  - work: kahhala
    at: 3/109
    for:
      - name
      - born
      - died
review:
  status: model-labelled
