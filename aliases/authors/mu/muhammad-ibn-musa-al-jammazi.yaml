id: muhammad-ibn-musa-al-jammazi
name:
  ar: محمد بن موسى الجمازي
  en: Muhammad ibn Musa al-Jammazi
died: 1065
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن موسى بن محمد
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 12/67
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/286
    for:
      - name
      - died
      - school
review:
  status: model-labelled
