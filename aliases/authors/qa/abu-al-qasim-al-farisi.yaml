id: abu-al-qasim-al-farisi
name:
  ar: أبو القاسم الفارسي
  en: Abu al-Qasim al-Farisi
died: 467
prominence: 1
aliases:
  full:
    - زيد بن علي
  kunya:
    - أبو القاسم
  nisba:
    - الفارسي
ids:
  shamela: 2899
  openiti: 0467AbuQasimFarisi
sources:
  - work: kahhala
    at: 4/190
    for:
      - name
      - died
  - work: hadiyya
    at: 1/376
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
