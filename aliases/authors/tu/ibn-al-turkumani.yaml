id: ibn-al-turkumani
name:
  ar: ابن التركماني
  en: Ibn al-Turkumani
died: 750
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
