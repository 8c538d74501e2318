id: salim-ibn-abd-allah-al-harawi
name:
  ar: سالم بن عبد الله الهروي
  en: Salim ibn Abd Allah al-Harawi
died: 433
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - سالم بن عبد الله
  kunya:
    - أبو معمر
  nisba:
    - الهروي
sources:
  - work: kahhala
    at: 4/203
    for:
      - name
      - died
  - work: hadiyya
    at: 1/381
    for:
      - name
      - died
      - school
review:
  status: model-labelled
