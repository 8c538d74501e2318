id: abd-allah-al-fawzan
name:
  ar: عبد الله بن صالح الفوزان
  en: Abd Allah ibn Salih al-Fawzan
prominence: 2
aliases:
  known-as:
    - عبد الله الفوزان
  nisba:
    - الفوزان
ids:
  shamela: 913
review:
  status: model-labelled
