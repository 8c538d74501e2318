id: abu-al-abbas-al-usmi
name:
  ar: أبو العباس العصمي
  en: Abu al-Abbas al-Usmi
died: 405
prominence: 1
aliases:
  full:
    - رافع بن عصم بن العباس بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - العصمي
ids:
  shamela: 1870
  openiti: 0405AbuCabbasCasmi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
