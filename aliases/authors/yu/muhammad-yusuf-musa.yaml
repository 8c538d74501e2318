id: muhammad-yusuf-musa
name:
  ar: محمد يوسف موسى
  en: Muhammad Yusuf Musa
  translit: Muḥammad Yūsuf Mūsá
died: 1383
prominence: 1
fields:
  - philosopher
  - jurist
regions:
  - egypt
ids:
  openiti: 1383MuhammadYusufMusa
sources:
  - work: openiti
    at: 1383MuhammadYusufMusa
    for:
      - name
      - died
review:
  status: model-labelled
