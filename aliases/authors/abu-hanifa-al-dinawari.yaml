id: abu-hanifa-al-dinawari
name:
  ar: أبو حنيفة الدينوري
  en: Abu Hanifa al-Dinawari
died: 282
prominence: 3
aliases:
  known-as:
    - الدينوري
  full:
    - أحمد بن داود
  kunya:
    - أبو حنيفة
  nisba:
    - الدينوري
ids:
  shamela: 248
  openiti: 0282AbuHanifaDinawari
  wikidata: Q293520
review:
  status: model-labelled
