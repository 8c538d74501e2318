id: abd-al-karim-salman
name:
  ar: عبد الكريم سلمان
  en: Abd al-Karim Salman
born: 1265
died: 1336
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الكريم بن حسين بن سلمان
sources:
  - work: kahhala
    at: 5/315
    for:
      - name
      - born
      - died
review:
  status: model-labelled
