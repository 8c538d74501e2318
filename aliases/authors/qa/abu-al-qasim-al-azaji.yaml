id: abu-al-qasim-al-azaji
name:
  ar: أبو القاسم الأزجي
  en: Abu al-Qasim al-Azaji
born: 356
died: 444
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن علي بن أحمد بن الفضل بن شكر
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
    - الأزجي
ids:
  openiti: 0444AbuQasimAzaji
sources:
  - work: kahhala
    at: 5/253
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0444AbuQasimAzaji
    for:
      - name
review:
  status: model-labelled
