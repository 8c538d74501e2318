id: abd-al-salam-ibn-barjas-al-abd-al-karim
name:
  ar: عبد السلام بن برجس آل عبد الكريم
  en: Abd al-Salam ibn Barjas Al Abd al-Karim
died: 1425
prominence: 2
regions:
  - najd
aliases:
  known-as:
    - عبد السلام بن برجس
ids:
  shamela: 1716
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
