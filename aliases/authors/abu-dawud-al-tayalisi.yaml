id: abu-dawud-al-tayalisi
name:
  ar: أبو داود الطيالسي
  en: Abu Dawud al-Tayalisi
died: 204
prominence: 3
aliases:
  known-as:
    - الطيالسي
  full:
    - سليمان بن داود بن الجارود
  kunya:
    - أبو داود
  nisba:
    - الطيالسي
    - البصري
ids:
  shamela: 219
  openiti: 0204AbuDawudTayalisi
  wikidata: Q4670117
review:
  status: model-labelled
