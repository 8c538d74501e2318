id: abd-al-ahad-al-harrani
name:
  ar: عبد الأحد الحراني
  en: Abd al-Ahad al-Harrani
born: 710
died: 803
prominence: 1
school: hanbali
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - عبد الأحد بن محمد بن عبد الأحد بن عبد الرحمن بن عبد الخالق
  kunya:
    - أبو المحاسن
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 5/66
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/493
    for:
      - name
      - died
      - school
review:
  status: model-labelled
