id: abu-mansur-al-thaalibi
name:
  ar: أبو منصور الثعالبي
  en: Abu Mansur al-Tha'alibi
died: 429
prominence: 4
aliases:
  known-as:
    - الثعالبي
  full:
    - عبد الملك بن محمد بن إسماعيل
  kunya:
    - أبو منصور
  nisba:
    - الثعالبي
    - النيسابوري
ids:
  shamela: 112
  openiti: 0429AbuMansurThacalibi
  wikidata: Q1231017
review:
  status: model-labelled
