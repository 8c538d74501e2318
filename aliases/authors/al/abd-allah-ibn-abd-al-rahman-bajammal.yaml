id: abd-allah-ibn-abd-al-rahman-bajammal
name:
  ar: عبد الله بن عبد الرحمن باجمال
  en: Abd Allah ibn Abd al-Rahman Bajammal
died: 1033
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عبد الرحمن
  nisba:
    - الحضرمي
sources:
  - work: kahhala
    at: 6/69
    for:
      - name
      - died
  - work: hadiyya
    at: 1/475
    for:
      - name
      - died
review:
  status: model-labelled
