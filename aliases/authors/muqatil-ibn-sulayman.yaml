id: muqatil-ibn-sulayman
name:
  ar: مقاتل بن سليمان
  en: Muqatil ibn Sulayman
died: 150
prominence: 3
aliases:
  known-as:
    - مقاتل
  full:
    - مقاتل بن سليمان بن بشير
  kunya:
    - أبو الحسن
  nisba:
    - البلخي
    - الأزدي
ids:
  shamela: 209
  openiti: 0150MuqatilIbnSulayman
  wikidata: Q14095767
review:
  status: model-labelled
