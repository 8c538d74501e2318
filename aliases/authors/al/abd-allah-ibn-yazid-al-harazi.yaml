id: abd-allah-ibn-yazid-al-harazi
name:
  ar: عبد الله بن يزيد الحرازي
  en: Abd Allah ibn Yazid al-Harazi
died: about 505
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن يزيد بن عبد الله
  nisba:
    - اللعفي
    - الحرازي
    - اليمني
sources:
  - work: kahhala
    at: 6/163
    for:
      - name
      - school
    says:
      died: 505
  - work: hadiyya
    at: 1/453
    for:
      - name
      - died
      - school
review:
  status: model-labelled
