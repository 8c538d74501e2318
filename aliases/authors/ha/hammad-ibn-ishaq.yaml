id: hammad-ibn-ishaq
name:
  ar: حماد بن إسحاق
  en: Hammad ibn Ishaq
born: 199
died: 267
prominence: 1
school: maliki
regions:
  - iraq
aliases:
  full:
    - حماد بن إسحاق بن إسماعيل بن حماد بن زيد
  kunya:
    - أبو إسماعيل
  nisba:
    - الأزدي
    - البغدادي
ids:
  shamela: 366
  openiti: 0267HammadIbnIshaq
  tdv: hammad-b-ishak
sources:
  - work: kahhala
    at: 4/72
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: hammad-b-ishak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
