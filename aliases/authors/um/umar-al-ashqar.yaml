id: umar-al-ashqar
name:
  ar: عمر سليمان الأشقر
  en: Umar Sulayman al-Ashqar
  translit: ʻUmar Sulaymān al-Ashqar
born: about 1359
died: 1433
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - syria
  - eastern-arabia
aliases:
  known-as:
    - عمر الأشقر
  full:
    - عمر بن سليمان بن عبد الله
  nisba:
    - الأشقر
ids:
  shamela: 1203
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
