id: abd-al-khaliq-ibn-al-furat
name:
  ar: عبد الخالق ابن الفرات
  en: Abd al-Khaliq Ibn al-Furat
died: 794
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد الخالق بن علي
  laqab:
    - صدر الدين
sources:
  - work: kahhala
    at: 5/110
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/509
    for:
      - name
      - died
      - school
review:
  status: model-labelled
