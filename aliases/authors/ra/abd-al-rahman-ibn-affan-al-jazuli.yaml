id: abd-al-rahman-ibn-affan-al-jazuli
name:
  ar: عبد الرحمن بن عفان الجزولي
  en: Abd al-Rahman ibn Affan al-Jazuli
died: 741
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد الرحمن بن عفان
  kunya:
    - أبو زيد
  nisba:
    - الجزولي
sources:
  - work: kahhala
    at: 5/153
    for:
      - name
      - died
review:
  status: model-labelled
