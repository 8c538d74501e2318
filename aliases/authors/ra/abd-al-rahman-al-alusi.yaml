id: abd-al-rahman-al-alusi
name:
  ar: عبد الرحمن الألوسي
  en: Abd al-Rahman al-Alusi
died: 1284 or 1283
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن عبد الله بن محمود
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/151
    for:
      - name
      - school
    says:
      died: 1283
  - work: hadiyya
    at: 1/559
    for:
      - name
      - school
    says:
      died: 1283
review:
  status: model-labelled
