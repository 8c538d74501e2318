id: umar-ibn-muhammad-al-qunawi
name:
  ar: عمر بن محمد القونوي
  en: Umar ibn Muhammad al-Qunawi
died: 985
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عمر بن محمد
  nisba:
    - القونوي
sources:
  - work: kahhala
    at: 7/317
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/795
    for:
      - name
      - died
      - school
review:
  status: model-labelled
