id: uthman-ibn-affan
name:
  ar: عثمان بن عفان
  en: Uthman ibn Affan
  translit: ʻUthmān ibn ʻAffān
died: 35
prominence: 5
regions:
  - hijaz
aliases:
  full:
    - عثمان بن عفان بن أبي العاص
  nisba:
    - الأموي
    - القرشي
  epithet:
    - ذو النورين
ids:
  tdv: osman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
