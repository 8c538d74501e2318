id: abd-al-rahman-al-nahlawi
name:
  ar: عبد الرحمن النحلاوي
  en: Abd al-Rahman al-Nahlawi
prominence: 1
regions:
  - syria
aliases:
  nisba:
    - النحلاوي
ids:
  shamela: 1990
review:
  status: model-labelled
