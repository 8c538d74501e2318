id: abd-al-baqi-al-zurqani
name:
  ar: عبد الباقي الزرقاني
  en: Abd al-Baqi al-Zurqani
died: 1099
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
