id: uthman-ibn-affan
name:
  ar: عثمان بن عفان
  en: Uthman ibn Affan
  translit: ʻUthmān ibn ʻAffān
died: 35
prominence: 5
fields:
  - statesman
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
  - work: taqrib
    at: "4503"
    for:
      - name
  - work: tdv
    at: osman
    for:
      - died
review:
  status: model-labelled
