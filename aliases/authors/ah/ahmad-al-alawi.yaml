id: ahmad-al-alawi
name:
  ar: أحمد العلاوي
  en: Ahmad al-Alawi
born: 1291
died: 1353
prominence: 2
regions:
  - maghrib
aliases:
  known-as:
    - ابن عليوة
  full:
    - أحمد بن مصطفى بن محمد
  nisba:
    - المستغانمي
sources:
  - work: kahhala
    at: 2/179
    for:
      - aliases
      - born
      - died
review:
  status: model-labelled
