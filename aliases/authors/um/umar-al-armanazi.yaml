id: umar-al-armanazi
name:
  ar: عمر الأرمنازي
  en: Umar al-Armanazi
born: 1105
died: 1148
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - عمر بن عبد القادر
  nisba:
    - الأرمنازي
    - الحلبي
sources:
  - work: kahhala
    at: 7/292
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/798
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
