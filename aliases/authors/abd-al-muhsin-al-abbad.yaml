id: abd-al-muhsin-al-abbad
name:
  ar: عبد المحسن العباد
  en: Abd al-Muhsin al-Abbad
prominence: 3
aliases:
  full:
    - عبد المحسن بن حمد
  nisba:
    - العباد
    - البدر
ids:
  shamela: 185
review:
  status: model-labelled
