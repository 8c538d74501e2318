id: abd-al-muhsin-al-abbad
name:
  ar: عبد المحسن العباد
  en: Abd al-Muhsin al-Abbad
  translit: ʻAbd al-Muḥsin al-ʻAbbād
born: 1353
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - hijaz
teachers:
  - ibn-baz
  - muhammad-al-amin-al-shinqiti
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
