id: salih-al-fawzan
name:
  ar: صالح الفوزان
  en: Salih al-Fawzan
prominence: 4
aliases:
  known-as:
    - الفوزان
  full:
    - صالح بن فوزان بن عبد الله
  nisba:
    - الفوزان
ids:
  shamela: 62
review:
  status: model-labelled
