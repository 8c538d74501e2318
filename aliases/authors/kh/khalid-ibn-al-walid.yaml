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
  full:
    - خالد بن الوليد بن المغيرة
  kunya:
    - أبو سليمان
  nisba:
    - المخزومي
ids:
  tdv: halid-b-velid
sources:
  - work: taqrib
    at: "1684"
    for:
      - name
      - aliases
  - work: tdv
    at: halid-b-velid
    for:
      - name
      - died
review:
  status: model-labelled
