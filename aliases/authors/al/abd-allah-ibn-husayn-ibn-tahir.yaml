id: abd-allah-ibn-husayn-ibn-tahir
name:
  ar: عبد الله بن حسين بن طاهر
  en: Abd Allah ibn Husayn ibn Tahir
born: 1191
died: 1272
prominence: 2
school: shafii
aliases:
  full:
    - عبد الله بن حسين بن طاهر
  nisba:
    - باعلوي
    - الحضرمي
    - الشافعي
sources:
  - work: kahhala
    at: 6/46
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/481
    for:
      - name
      - school
review:
  status: model-labelled
