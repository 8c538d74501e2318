id: abd-allah-ibn-talib-al-tamimi
name:
  ar: عبد الله بن طالب التميمي
  en: Abd Allah ibn Talib al-Tamimi
born: 217
died: 275 or 276
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن أحمد بن طالب
  kunya:
    - أبو العباس
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 6/25
    for:
      - name
      - born
      - school
    says:
      died: 276
review:
  status: model-labelled
