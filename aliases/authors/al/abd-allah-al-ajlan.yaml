id: abd-allah-al-ajlan
name:
  ar: عبد الله العجلان
  en: Abd Allah al-Ajlan
prominence: 1
aliases:
  nisba:
    - العجلان
ids:
  shamela: 1551
review:
  status: model-labelled
