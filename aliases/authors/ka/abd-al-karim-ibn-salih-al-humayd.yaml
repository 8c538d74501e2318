id: abd-al-karim-ibn-salih-al-humayd
name:
  ar: عبد الكريم بن صالح الحميد
  en: Abd al-Karim ibn Salih al-Humayd
prominence: 1
regions:
  - najd
aliases:
  known-as:
    - عبد الكريم الحميد
ids:
  shamela: 2377
disagreements:
  - about: name
    shamela: 2377
    catalog: الكريم بن صالح الحميد
    reason: The label has lost its first word.
review:
  status: model-labelled
