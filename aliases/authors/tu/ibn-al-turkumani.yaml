id: ibn-al-turkumani
name:
  ar: ابن التركماني
  en: Ibn al-Turkumani
born: 683
died: 750
prominence: 2
school: hanafi
aliases:
  full:
    - علي بن عثمان بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - المارديني
    - الحنفي
ids:
  shamela: 417
  openiti: 0750IbnTurkamani
  wikidata: Q18410445
  tdv: ibnut-turkmani-alaeddin
sources:
  - work: kahhala
    at: 7/145
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/720
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnut-turkmani-alaeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
