id: abd-al-haqq-al-dihlawi
name:
  ar: عبد الحق الدهلوي
  en: Abd al-Haqq al-Dihlawi
died: 1052
prominence: 3
aliases:
  known-as:
    - عبد الحق محدث دهلوي
  full:
    - عبد الحق بن سيف الدين بن سعد الله
  kunya:
    - أبو المجد
  nisba:
    - الدهلوي
    - البخاري
    - الحنفي
ids:
  shamela: 1668
  openiti: 1052CabdHaqqDihlawi
  wikidata: Q3780585
review:
  status: model-labelled
