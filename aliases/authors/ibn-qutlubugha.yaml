id: ibn-qutlubugha
name:
  ar: ابن قطلوبغا
  en: Ibn Qutlubugha
died: 879
prominence: 3
aliases:
  full:
    - قاسم بن قطلوبغا
  kunya:
    - أبو الفداء
    - أبو العدل
  laqab:
    - زين الدين
  nisba:
    - السودوني
    - الجمالي
    - الحنفي
ids:
  shamela: 696
  openiti: 0879IbnQutlubugha
  wikidata: Q16126606
review:
  status: model-labelled
