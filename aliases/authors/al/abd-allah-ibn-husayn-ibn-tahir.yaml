id: abd-allah-ibn-husayn-ibn-tahir
name:
  ar: عبد الله بن حسين بن طاهر
  en: Abd Allah ibn Husayn ibn Tahir
died: 1272
prominence: 2
aliases:
  full:
    - عبد الله بن حسين بن طاهر
  nisba:
    - باعلوي
    - الحضرمي
    - الشافعي
review:
  status: model-labelled
