id: umar-ibn-uthman-al-karsifi
name:
  ar: عمر بن عثمان الكرسيفي
  en: Umar ibn Uthman al-Karsifi
died: 1214
prominence: 1
aliases:
  full:
    - عمر بن عثمان بن العباس
  nisba:
    - الكرسيفي
    - الجرسيفي
ids:
  shamela: 3024
  openiti: 1214IbnCuthmanGarsifi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
