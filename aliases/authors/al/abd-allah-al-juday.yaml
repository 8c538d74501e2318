id: abd-allah-al-juday
name:
  ar: عبد الله الجديع
  en: Abd Allah al-Judai
died: living
prominence: 2
aliases:
  full:
    - عبد الله بن يوسف
  nisba:
    - الجديع
    - العنزي
ids:
  shamela: 1920
review:
  status: model-labelled
