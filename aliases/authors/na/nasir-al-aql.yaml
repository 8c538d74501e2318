id: nasir-al-aql
name:
  ar: ناصر العقل
  en: Nasir al-Aql
prominence: 2
regions:
  - najd
aliases:
  full:
    - ناصر بن عبد الكريم
ids:
  shamela: 344
review:
  status: model-labelled
