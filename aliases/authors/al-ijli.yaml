id: al-ijli
name:
  ar: العجلي
  en: al-Ijli
died: 261
prominence: 3
aliases:
  full:
    - أحمد بن عبد الله بن صالح
  kunya:
    - أبو الحسن
  nisba:
    - العجلي
    - الكوفي
ids:
  shamela: 359
  openiti: 0261AbuHasanCijli
  wikidata: Q16125547
review:
  status: model-labelled
