id: yahya-ibn-abd-allah-al-wasiti
name:
  ar: يحيى بن عبد الله الواسطي
  en: Yahya ibn Abd Allah al-Wasiti
born: 662
died: 738
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - يحيى بن عبد الله بن عبد الملك
  kunya:
    - أبو زكريا
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 13/208
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/526
    for:
      - name
      - died
      - school
review:
  status: model-labelled
