id: yusuf-al-dibs
name:
  ar: يوسف الدبس
  en: Yusuf al-Dibs
  translit: Yūsuf al-Dibs
born: 1249
died: 1325
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - يوسف بن إلياس بن يوحنا
ids:
  openiti: 1325YusufDibs
sources:
  - work: kahhala
    at: 13/277
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1325YusufDibs
    for:
      - name
      - died
review:
  status: model-labelled
