id: abu-bakr-ibn-al-arabi
name:
  ar: أبو بكر ابن العربي
  en: Abu Bakr Ibn al-Arabi
died: 543
prominence: 4
aliases:
  known-as:
    - ابن العربي
    - القاضي ابن العربي
    - ابن العربي المالكي
  full:
    - محمد بن عبد الله بن محمد
  kunya:
    - أبو بكر
  nisba:
    - المعافري
    - الإشبيلي
    - الأندلسي
    - المالكي
ids:
  shamela: 22
  openiti: 0543IbnCarabiIshbili
  wikidata: Q918471
review:
  status: model-labelled
