id: abd-allah-ibn-umar-al-saksaki
name:
  ar: عبد الله بن عمر السكسكي
  en: Abd Allah ibn Umar al-Saksaki
born: 654
died: 725
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عمر بن عثمان بن يحيى بن إسحاق
  nisba:
    - العياني
    - السكسكي
    - اليمني
sources:
  - work: kahhala
    at: 6/96
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/464
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
