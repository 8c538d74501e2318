id: ibn-qudama
name:
  ar: ابن قدامة المقدسي
  en: Ibn Qudama al-Maqdisi
died: 620
prominence: 4
aliases:
  known-as:
    - ابن قدامة
    - الموفق ابن قدامة
    - صاحب المغني
  full:
    - عبد الله بن أحمد بن محمد بن قدامة
  kunya:
    - أبو محمد
  laqab:
    - موفق الدين
  nisba:
    - المقدسي
    - الجماعيلي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 474
  openiti: 0620IbnQudamaMaqdisi
  wikidata: Q785506
review:
  status: model-labelled
