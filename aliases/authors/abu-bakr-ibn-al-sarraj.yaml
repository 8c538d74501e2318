id: abu-bakr-ibn-al-sarraj
name:
  ar: أبو بكر ابن السراج
  en: Abu Bakr Ibn al-Sarraj
died: 316
prominence: 3
aliases:
  known-as:
    - ابن السراج
  full:
    - محمد بن السري بن سهل
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - النحوي
ids:
  shamela: 1499
  openiti: 0316IbnSarrajNahwi
  wikidata: Q28715253
review:
  status: model-labelled
