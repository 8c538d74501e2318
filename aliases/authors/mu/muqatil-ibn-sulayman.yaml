id: muqatil-ibn-sulayman
name:
  ar: مقاتل بن سليمان
  en: Muqatil ibn Sulayman
  translit: Muqātil ibn Sulaymān
died: 150
prominence: 3
regions:
  - khurasan
  - iraq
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
  tdv: mukatil-b-suleyman
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
