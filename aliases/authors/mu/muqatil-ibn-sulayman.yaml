id: muqatil-ibn-sulayman
name:
  ar: مقاتل بن سليمان
  en: Muqatil ibn Sulayman
  translit: Muqātil ibn Sulaymān
died: 150
prominence: 3
fields:
  - exegete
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
  - work: kahhala
    at: 12/317
    for:
      - name
      - died
  - work: hadiyya
    at: 2/470
    for:
      - name
      - died
  - work: taqrib
    at: "6868"
    for:
      - name
      - died
  - work: tdv
    at: mukatil-b-suleyman
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
