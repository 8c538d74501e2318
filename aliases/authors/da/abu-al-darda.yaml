id: abu-al-darda
name:
  ar: أبو الدرداء
  en: Abu al-Darda
  translit: Abū al-Dardāʼ
died: 32
prominence: 4
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - عويمر بن زيد بن قيس
  ism:
    - عويمر
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: ebud-derda
sources:
  - work: taqrib
    at: "5228"
    for:
      - name
      - aliases
  - work: tdv
    at: ebud-derda
    for:
      - name
      - died
review:
  status: model-labelled
