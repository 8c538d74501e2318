id: abd-al-aziz-ibn-fawzan-al-fawzan
name:
  ar: عبد العزيز بن فوزان بن صالح الفوزان
  en: Abd al-Aziz ibn Fawzan al-Fawzan
prominence: 1
aliases:
  known-as:
    - عبد العزيز الفوزان
ids:
  shamela: 1798
review:
  status: model-labelled
