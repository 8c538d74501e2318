id: sulaym-al-razi
name:
  ar: سليم الرازي
  en: Sulaym al-Razi
died: 447
prominence: 2
school: shafii
aliases:
  full:
    - سليم بن أيوب بن سليم
  kunya:
    - أبو الفتح
  nisba:
    - الرازي
ids:
  shamela: 1878
  openiti: 0447IbnAyyubRazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
