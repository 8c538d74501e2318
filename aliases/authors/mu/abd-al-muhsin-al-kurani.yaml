id: abd-al-muhsin-al-kurani
name:
  ar: عبد المحسن الكوراني
  en: Abd al-Muhsin al-Kurani
died: about 1040
prominence: 1
school: shafii
fields:
  - exegete
aliases:
  full:
    - عبد المحسن بن سليمان
  nisba:
    - الكوراني
    - الكردي
sources:
  - work: kahhala
    at: 6/172
    for:
      - name
      - school
    says:
      died: 1040
  - work: hadiyya
    at: 1/621
    for:
      - name
      - school
review:
  status: model-labelled
