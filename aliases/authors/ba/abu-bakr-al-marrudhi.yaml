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
  tdv: merruzi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
