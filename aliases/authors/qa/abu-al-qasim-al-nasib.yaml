id: abu-al-qasim-al-nasib
name:
  ar: أبو القاسم النسيب
  en: Abu al-Qasim al-Nasib
died: 508
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - علي بن إبراهيم بن العباس
  kunya:
    - أبو القاسم
  nisba:
    - الحسيني
    - الدمشقي
sources:
  - work: kahhala
    at: 7/6
    for:
      - name
      - died
  - work: hadiyya
    at: 1/695
    for:
      - name
      - died
review:
  status: model-labelled
