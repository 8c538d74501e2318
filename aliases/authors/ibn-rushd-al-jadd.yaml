id: ibn-rushd-al-jadd
name:
  ar: ابن رشد الجد
  en: Ibn Rushd al-Jadd
died: 520
prominence: 3
aliases:
  known-as:
    - ابن رشد
    - Ibn Rushd the Grandfather
  full:
    - محمد بن أحمد بن رشد
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
    - المالكي
ids:
  shamela: 1105
  openiti: 0520IbnRushdJadd
  wikidata: Q3147456
review:
  status: model-labelled
