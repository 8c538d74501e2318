id: abd-al-salam-al-hawwari
name:
  ar: عبد السلام الهواري
  en: Abd al-Salam al-Hawwari
born: 1258
died: 1328
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد السلام بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الهواري
sources:
  - work: kahhala
    at: 5/231
    for:
      - name
      - born
      - died
review:
  status: model-labelled
