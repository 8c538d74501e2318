id: ahmad-ibn-khalid-al-nasiri
name:
  ar: أحمد بن خالد الناصري
  en: Ahmad ibn Khalid al-Nasiri
died: 1315
prominence: 3
aliases:
  known-as:
    - الناصري السلاوي
  full:
    - أحمد بن خالد بن محمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الناصري
    - السلاوي
    - الدرعي
ids:
  shamela: 1724
  openiti: 1315Salawi
  wikidata: Q2827465
review:
  status: model-labelled
