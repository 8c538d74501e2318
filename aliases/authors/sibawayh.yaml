id: sibawayh
name:
  ar: سيبويه
  en: Sibawayh
died: about 180
prominence: 4
aliases:
  known-as:
    - Sibawayhi
  full:
    - عمرو بن عثمان بن قنبر
  kunya:
    - أبو بشر
  nisba:
    - البصري
    - الحارثي
ids:
  shamela: 347
  openiti: 0180Sibawayhi
  wikidata: Q983355
review:
  status: model-labelled
