id: ibn-wasil
name:
  ar: ابن واصل
  en: Ibn Wasil
died: 697
prominence: 3
aliases:
  full:
    - محمد بن سالم بن نصر الله
  laqab:
    - جمال الدين
  nisba:
    - الحموي
ids:
  shamela: 2749
  openiti: 0697IbnWasil
  wikidata: Q174325
review:
  status: model-labelled
