id: abu-ubayd-al-bakri
name:
  ar: أبو عبيد البكري
  en: Abu Ubayd al-Bakri
died: 487
prominence: 3
aliases:
  known-as:
    - البكري
  full:
    - عبد الله بن عبد العزيز بن محمد
  kunya:
    - أبو عبيد
  nisba:
    - البكري
    - الأندلسي
ids:
  shamela: 773
  openiti: 0487AbuCubaydBakri
  wikidata: Q337126
review:
  status: model-labelled
