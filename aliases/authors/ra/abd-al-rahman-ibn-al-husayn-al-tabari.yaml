id: abd-al-rahman-ibn-al-husayn-al-tabari
name:
  ar: عبد الرحمن بن الحسين الطبري
  en: Abd al-Rahman ibn al-Husayn al-Tabari
died: 531
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عبد الرحمن بن الحسين بن محمد
  nisba:
    - الطبري
sources:
  - work: kahhala
    at: 5/136
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/518
    for:
      - name
      - died
      - school
review:
  status: model-labelled
