id: abu-bakr-al-jazairi
name:
  ar: أبو بكر الجزائري
  en: Abu Bakr al-Jaza'iri
died: 1439
prominence: 3
aliases:
  known-as:
    - أبو بكر جابر الجزائري
  full:
    - جابر بن موسى بن عبد القادر
  kunya:
    - أبو بكر
  nisba:
    - الجزائري
ids:
  shamela: 127
review:
  status: model-labelled
