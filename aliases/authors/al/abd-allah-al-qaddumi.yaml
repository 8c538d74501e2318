id: abd-allah-al-qaddumi
name:
  ar: عبد الله القدومي
  en: Abd Allah al-Qaddumi
born: 1246
died: 1331
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - عبد الله بن عودة بن عبد الله بن عيسى بن سلامة
  nisba:
    - القدومي
    - النابلسي
sources:
  - work: kahhala
    at: 6/98
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
