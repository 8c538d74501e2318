id: abu-al-darda
name:
  ar: أبو الدرداء
  en: Abu al-Darda
  translit: Abū al-Dardāʼ
died: 32
prominence: 4
regions:
  - syria
aliases:
  ism:
    - عويمر
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: ebud-derda
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
