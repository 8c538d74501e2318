id: abd-allah-ibn-umar
name:
  ar: عبد الله بن عمر
  en: Abd Allah ibn Umar
  translit: ʻAbd Allāh ibn ʻUmar
died: 73 or 74
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - ابن عمر
  full:
    - عبد الله بن عمر بن الخطاب
  kunya:
    - أبو عبد الرحمن
  nisba:
    - العدوي
ids:
  tdv: abdullah-b-omer-b-hattab
review:
  status: model-labelled
