id: abu-ubayd-al-qasim-ibn-sallam
name:
  ar: أبو عبيد القاسم بن سلام
  en: Abu Ubayd al-Qasim ibn Sallam
died: 224
prominence: 4
aliases:
  known-as:
    - أبو عبيد
    - القاسم بن سلام
  full:
    - القاسم بن سلام بن عبد الله
  kunya:
    - أبو عبيد
  nisba:
    - الهروي
    - البغدادي
ids:
  shamela: 26
  openiti: 0224QasimIbnSallam
  wikidata: Q12178105
review:
  status: model-labelled
