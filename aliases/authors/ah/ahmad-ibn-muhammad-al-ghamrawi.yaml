id: ahmad-ibn-muhammad-al-ghamrawi
name:
  ar: أحمد بن محمد الغمراوي
  en: Ahmad ibn Muhammad al-Ghamrawi
died: after 1270
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الغمراوي
sources:
  - work: kahhala
    at: 2/143
    for:
      - name
      - school
    says:
      died: alive in 1270
  - work: hadiyya
    at: 1/187
    for:
      - name
      - school
review:
  status: model-labelled
