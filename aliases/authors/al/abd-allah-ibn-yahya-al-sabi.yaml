id: abd-allah-ibn-yahya-al-sabi
name:
  ar: عبد الله بن يحيى الصعبي
  en: Abd Allah ibn Yahya al-Sa'bi
born: 475
died: 553
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن يحيى بن أبي الهيثم بن عبد السميع
  nisba:
    - الصعبي
sources:
  - work: kahhala
    at: 6/163
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/456
    for:
      - name
      - died
      - school
review:
  status: model-labelled
