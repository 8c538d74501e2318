id: umar-al-ashqar
name:
  ar: عمر سليمان الأشقر
  en: Umar Sulayman al-Ashqar
died: 1433
prominence: 3
aliases:
  known-as:
    - عمر الأشقر
  full:
    - عمر بن سليمان بن عبد الله
  nisba:
    - الأشقر
ids:
  shamela: 1203
review:
  status: model-labelled
