id: abd-allah-ibn-dawud-al-zubayri
name:
  ar: عبد الله بن داود الزبيري
  en: Abd Allah ibn Dawud al-Zubayri
died: 1225
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن داود
  nisba:
    - الزبيري
sources:
  - work: kahhala
    at: 6/53
    for:
      - name
      - died
review:
  status: model-labelled
