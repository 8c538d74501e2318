id: najm-al-din-al-nasafi
name:
  ar: أبو حفص النسفي
  en: Abu Hafs al-Nasafi
died: 537
prominence: 3
aliases:
  known-as:
    - النسفي
    - عمر النسفي
  full:
    - عمر بن محمد بن أحمد
  kunya:
    - أبو حفص
  laqab:
    - نجم الدين
  nisba:
    - النسفي
    - السمرقندي
    - الحنفي
ids:
  shamela: 902
  openiti: 0537AbuHafsNasafi
review:
  status: model-labelled
