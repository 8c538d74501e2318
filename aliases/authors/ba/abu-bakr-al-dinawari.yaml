id: abu-bakr-al-dinawari
name:
  ar: أبو بكر الدينوري
  en: Abu Bakr al-Dinawari
died: 333
prominence: 2
aliases:
  known-as:
    - الدينوري
  full:
    - أحمد بن مروان
  kunya:
    - أبو بكر
  nisba:
    - الدينوري
    - المالكي
ids:
  shamela: 1098
  openiti: 0333IbnMarwanDinawari
  wikidata: Q40378797
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
