id: ibn-shas
name:
  ar: ابن شاس
  en: Ibn Shas
died: 616
prominence: 2
aliases:
  full:
    - عبد الله بن نجم بن شاس
  kunya:
    - أبو محمد
  laqab:
    - جلال الدين
  nisba:
    - الجذامي
    - السعدي
    - المالكي
ids:
  shamela: 2693
  openiti: 0616IbnShash
  wikidata: Q6536285
  tdv: ibn-sas
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
