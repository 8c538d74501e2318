id: abd-al-baqi-al-zurqani
name:
  ar: عبد الباقي الزرقاني
  en: Abd al-Baqi al-Zurqani
born: 1020
died: 1099
prominence: 2
school: maliki
aliases:
  full:
    - عبد الباقي بن يوسف بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - الزرقاني
    - المصري
    - المالكي
ids:
  shamela: 2676
  openiti: 1099CabdBaqiZurqani
  tdv: zurkani-abdulbaki-b-yusuf
sources:
  - work: kahhala
    at: 5/76
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: zurkani-abdulbaki-b-yusuf
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
