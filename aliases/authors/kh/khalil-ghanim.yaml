id: khalil-ghanim
name:
  ar: خليل غانم
  en: Khalil Ghanim
born: 1262
died: 1321
prominence: 2
tradition: christian
fields:
  - litterateur
  - statesman
regions:
  - syria
  - europe
aliases:
  full:
    - خليل بن إبراهيم بن خليل بن إبراهيم بن إلياس
sources:
  - work: kahhala
    at: 4/109
    for:
      - name
      - born
      - died
review:
  status: model-labelled
