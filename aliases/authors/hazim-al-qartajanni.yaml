id: hazim-al-qartajanni
name:
  ar: حازم القرطاجني
  en: Hazim al-Qartajanni
died: 684
prominence: 3
aliases:
  known-as:
    - القرطاجني
  full:
    - حازم بن محمد بن حسن
  kunya:
    - أبو الحسن
  nisba:
    - القرطاجني
ids:
  shamela: 1165
  openiti: 0684IbnHazimQartajanni
  wikidata: Q5893086
review:
  status: model-labelled
