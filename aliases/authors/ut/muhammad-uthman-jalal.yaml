id: muhammad-uthman-jalal
name:
  ar: محمد عثمان جلال
  en: Muhammad Uthman Jalal
  translit: Muḥammad ʻUthmān Jalāl
died: 1316
prominence: 2
fields:
  - translator
  - poet
regions:
  - egypt
ids:
  openiti: 1315MuhammadCuthmanJalal
sources:
  - work: kahhala
    at: 10/281
    for:
      - name
      - died
  - work: openiti
    at: 1315MuhammadCuthmanJalal
    for:
      - name
review:
  status: model-labelled
