id: abd-allah-ibn-umar-al-khalil
name:
  ar: عبد الله بن عمر الخليل
  en: Abd Allah ibn Umar al-Khalil
  translit: ʻAbd Allāh ibn ʻUmar al-Khalīl
died: 1196
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عمر
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 6/94
    for:
      - name
      - died
  - work: hadiyya
    at: 1/485
    for:
      - name
      - died
review:
  status: model-labelled
