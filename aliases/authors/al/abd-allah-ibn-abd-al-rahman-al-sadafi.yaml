id: abd-allah-ibn-abd-al-rahman-al-sadafi
name:
  ar: عبد الله بن عبد الرحمن الصدفي
  en: Abd Allah ibn Abd al-Rahman al-Sadafi
died: 424
prominence: 1
school: maliki
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن عبد الرحمن بن عثمان بن سعيد
  nisba:
    - الصدفي
sources:
  - work: kahhala
    at: 6/70
    for:
      - name
      - died
  - work: hadiyya
    at: 1/450
    for:
      - name
      - died
      - school
review:
  status: model-labelled
