id: umar-al-khayyam
name:
  ar: عمر الخيام
  en: Umar al-Khayyam
died: 515
prominence: 5
aliases:
  known-as:
    - الخيام
  full:
    - عمر بن إبراهيم
  kunya:
    - أبو الفتح
  laqab:
    - غياث الدين
  nisba:
    - الخيام
    - الخيامي
    - النيسابوري
  exonym:
    - Omar Khayyam
ids:
  shamela: 816
  openiti: 0515CumarKhayyam
  wikidata: Q35900
note: The year is Shamela's; 517 and 526 are also given.
review:
  status: model-labelled
