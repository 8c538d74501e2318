id: muhammad-ibn-al-maghribi-al-dimashqi
name:
  ar: محمد ابن المغربي الدمشقي
  en: Muhammad Ibn al-Maghribi al-Dimashqi
died: 1016
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن عيسى
  kunya:
    - أبو عبد الله
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 8/306
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/266
    for:
      - name
      - died
review:
  status: model-labelled
