id: abd-al-aziz-ibn-al-akhdar
name:
  ar: عبد العزيز ابن الأخضر
  en: Abd al-Aziz Ibn al-Akhdar
born: 524
died: 611
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن محمود بن المبارك بن محمود
  kunya:
    - أبو محمد
  laqab:
    - تقي الدين
  nisba:
    - الجنابذي
    - البغدادي
sources:
  - work: kahhala
    at: 5/262
    for:
      - name
      - born
      - died
review:
  status: model-labelled
