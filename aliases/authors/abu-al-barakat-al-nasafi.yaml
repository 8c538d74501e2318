id: abu-al-barakat-al-nasafi
name:
  ar: أبو البركات النسفي
  en: Abu al-Barakat al-Nasafi
died: 710
prominence: 4
aliases:
  known-as:
    - النسفي
    - حافظ الدين النسفي
  full:
    - عبد الله بن أحمد بن محمود
  kunya:
    - أبو البركات
  laqab:
    - حافظ الدين
  nisba:
    - النسفي
    - الحنفي
ids:
  shamela: 105
  openiti: 0710IbnAhmadHafizDinNasafi
  wikidata: Q12223449
review:
  status: model-labelled
