id: qatada-ibn-diama
name:
  ar: قتادة بن دعامة
  en: Qatada ibn Di'ama
died: 117 or 118
prominence: 3
aliases:
  known-as:
    - قتادة
  full:
    - قتادة بن دعامة بن قتادة
  kunya:
    - أبو الخطاب
  nisba:
    - السدوسي
    - البصري
ids:
  shamela: 46
  openiti: 0117IbnDicamaSadusi
  wikidata: Q2121486
review:
  status: model-labelled
