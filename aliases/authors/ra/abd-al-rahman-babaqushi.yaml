id: abd-al-rahman-babaqushi
name:
  ar: عبد الرحمن باباقوشي
  en: Abd al-Rahman Babaqushi
died: 983
prominence: 1
fields:
  - jurist
aliases:
  full:
    - عبد الرحمن بن مصطفى
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 5/195
    for:
      - name
      - died
  - work: hadiyya
    at: 1/547
    for:
      - name
      - died
review:
  status: model-labelled
