id: shuayb-al-kayyali
name:
  ar: شعيب الكيالي
  en: Shu'ayb al-Kayyali
born: 1116
died: 1172
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - شعيب بن إسماعيل بن عمر بن إسماعيل بن عمر
  nisba:
    - الإدلبي
    - الحسيني
sources:
  - work: kahhala
    at: 4/301
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/418
    for:
      - name
      - died
      - school
review:
  status: model-labelled
