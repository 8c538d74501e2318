id: ibn-rushd-al-hafid
name:
  ar: ابن رشد الحفيد
  en: Ibn Rushd al-Hafid
died: 595
prominence: 5
aliases:
  known-as:
    - ابن رشد
    - ابن رشد الفيلسوف
  full:
    - محمد بن أحمد بن محمد بن أحمد بن رشد
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
    - الأندلسي
    - المالكي
  exonym:
    - Averroes
ids:
  shamela: 336
  openiti: 0595IbnRushdHafid
  wikidata: Q39837
review:
  status: model-labelled
