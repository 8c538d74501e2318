id: thabit-ibn-ibrahim-ibn-zahrun
name:
  ar: ثابت بن إبراهيم بن زهرون
  en: Thabit ibn Ibrahim ibn Zahrun
  translit: Thābit ibn Ibrāhīm ibn Zahrūn
born: 283
died: 369
prominence: 1
fields:
  - physician
regions:
  - iraq
aliases:
  kunya:
    - أبو الحسن
  nisba:
    - الحراني
sources:
  - work: kahhala
    at: 3/99
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/248
    for:
      - name
      - born
      - died
review:
  status: model-labelled
