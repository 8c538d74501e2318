id: khalid-ibn-al-walid
name:
  ar: خالد بن الوليد
  en: Khalid ibn al-Walid
  translit: Khālid ibn al-Walīd
died: 21
prominence: 4
regions:
  - hijaz
  - syria
aliases:
  kunya:
    - أبو سليمان
  nisba:
    - المخزومي
ids:
  tdv: halid-b-velid
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
