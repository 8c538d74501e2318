id: abu-bakr-al-marrudhi
name:
  ar: أبو بكر المروذي
  en: Abu Bakr al-Marrudhi
died: 275
prominence: 2
aliases:
  known-as:
    - المروذي
  full:
    - أحمد بن محمد بن الحجاج
  kunya:
    - أبو بكر
  nisba:
    - المروذي
    - الحنبلي
ids:
  shamela: 1283
  openiti: 0275AbuBakrMarrudhi
  wikidata: Q18340020
review:
  status: model-labelled
