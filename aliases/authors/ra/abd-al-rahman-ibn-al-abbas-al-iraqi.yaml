id: abd-al-rahman-ibn-al-abbas-al-iraqi
name:
  ar: عبد الرحمن بن العباس العراقي
  en: Abd al-Rahman ibn al-Abbas al-Iraqi
died: 1314
prominence: 1
school: maliki
fields:
  - poet
regions:
  - morocco
aliases:
  full:
    - عبد الرحمن بن العباس
  kunya:
    - أبو زيد
  nisba:
    - العراقي
    - الحسيني
sources:
  - work: kahhala
    at: 5/142
    for:
      - name
      - died
      - school
review:
  status: model-labelled
