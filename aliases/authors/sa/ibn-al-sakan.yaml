id: ibn-al-sakan
name:
  ar: ابن السكن
  en: Ibn al-Sakan
  translit: Ibn al-Sakan
born: 294
died: 353
prominence: 2
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - سعيد بن عثمان بن سعيد
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  tdv: ibnus-seken
sources:
  - work: kahhala
    at: 4/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/389
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-seken
    for:
      - name
      - died
review:
  status: model-labelled
