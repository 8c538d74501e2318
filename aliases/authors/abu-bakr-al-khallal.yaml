id: abu-bakr-al-khallal
name:
  ar: أبو بكر الخلال
  en: Abu Bakr al-Khallal
died: 311
prominence: 3
aliases:
  known-as:
    - الخلال
  full:
    - أحمد بن محمد بن هارون بن يزيد
  kunya:
    - أبو بكر
  nisba:
    - الخلال
    - البغدادي
    - الحنبلي
ids:
  shamela: 284
  openiti: 0311AbuBakrKhallal
  wikidata: Q12177861
review:
  status: model-labelled
