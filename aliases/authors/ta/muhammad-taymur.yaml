id: muhammad-taymur
name:
  ar: محمد تيمور
  en: Muhammad Taymur
  translit: Muḥammad Taymūr
born: 1310
died: 1339
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن إسماعيل
ids:
  openiti: 1339MuhammadTaymur
sources:
  - work: kahhala
    at: 8/233
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1339MuhammadTaymur
    for:
      - name
      - died
review:
  status: model-labelled
