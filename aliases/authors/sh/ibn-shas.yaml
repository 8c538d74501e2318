id: ibn-shas
name:
  ar: ابن شاس
  en: Ibn Shas
died: 616
prominence: 2
school: maliki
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
  - work: kahhala
    at: 6/158
    for:
      - died
      - school
  - work: hadiyya
    at: 1/459
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-sas
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
