id: abd-al-rahman-siraj-al-makki
name:
  ar: عبد الرحمن سراج المكي
  en: Abd al-Rahman Siraj al-Makki
died: 1314
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد الرحمن بن عبد الله بن سراج
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 5/149
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/558
    for:
      - name
      - died
      - school
review:
  status: model-labelled
