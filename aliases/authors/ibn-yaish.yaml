id: ibn-yaish
name:
  ar: ابن يعيش
  en: Ibn Ya'ish
died: 643
prominence: 3
aliases:
  full:
    - يعيش بن علي بن يعيش
  kunya:
    - أبو البقاء
  laqab:
    - موفق الدين
  nisba:
    - الأسدي
    - الحلبي
    - الموصلي
    - النحوي
ids:
  shamela: 2649
  openiti: 0643IbnYacish
  wikidata: Q6538180
review:
  status: model-labelled
