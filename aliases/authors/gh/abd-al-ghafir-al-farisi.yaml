id: abd-al-ghafir-al-farisi
name:
  ar: عبد الغافر الفارسي
  en: Abd al-Ghafir al-Farisi
born: 451
died: 529
prominence: 2
school: shafii
regions:
  - khurasan
teachers:
  - al-juwayni
  - al-qushayri
aliases:
  full:
    - عبد الغافر بن إسماعيل بن عبد الغافر بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الفارسي
    - النيسابوري
ids:
  shamela: 1866
  openiti: 0529CabdGhafirFarisi
  lc: n86108462
  tdv: abdulgafir-el-farisi
sources:
  - work: kahhala
    at: 5/267
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/587
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulgafir-el-farisi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
