id: muhammad-sayyid-tantawi
name:
  ar: محمد سيد طنطاوي
  en: Muhammad Sayyid Tantawi
died: 1431
prominence: 3
aliases:
  known-as:
    - سيد طنطاوي
  nisba:
    - طنطاوي
ids:
  shamela: 118
  openiti: 1431MuhammadSayyidTantawi
  wikidata: Q369971
review:
  status: model-labelled
