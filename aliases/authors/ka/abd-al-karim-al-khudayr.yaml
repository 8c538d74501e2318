id: abd-al-karim-al-khudayr
name:
  ar: عبد الكريم الخضير
  en: Abd al-Karim al-Khudayr
died: living
prominence: 2
aliases:
  full:
    - عبد الكريم بن عبد الله
  nisba:
    - الخضير
ids:
  shamela: 1156
review:
  status: model-labelled
