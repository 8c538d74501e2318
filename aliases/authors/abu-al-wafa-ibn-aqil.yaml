id: abu-al-wafa-ibn-aqil
name:
  ar: أبو الوفاء ابن عقيل
  en: Abu al-Wafa Ibn Aqil
died: 513
prominence: 3
aliases:
  known-as:
    - ابن عقيل
    - ابن عقيل الحنبلي
  full:
    - علي بن عقيل بن محمد
  kunya:
    - أبو الوفاء
  nisba:
    - البغدادي
    - الظفري
    - الحنبلي
ids:
  shamela: 2609
  openiti: 0513AbuWafaIbnCaqil
  wikidata: Q11728390
review:
  status: model-labelled
