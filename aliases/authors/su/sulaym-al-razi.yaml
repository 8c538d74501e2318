id: sulaym-al-razi
name:
  ar: سليم الرازي
  en: Sulaym al-Razi
born: 365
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
  - work: kahhala
    at: 4/243
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/409
    for:
      - name
      - died
      - school
  - work: zirikli
    at: أبو الفتح الرازي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
