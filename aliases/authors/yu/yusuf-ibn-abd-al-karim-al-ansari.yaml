id: yusuf-ibn-abd-al-karim-al-ansari
name:
  ar: يوسف بن عبد الكريم الأنصاري
  en: Yusuf ibn Abd al-Karim al-Ansari
born: 1121
died: 1177
prominence: 1
school: hanafi
fields:
  - jurist
  - poet
regions:
  - hijaz
aliases:
  full:
    - يوسف بن عبد الكريم
  nisba:
    - الأنصاري
    - المدني
sources:
  - work: kahhala
    at: 13/311
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
