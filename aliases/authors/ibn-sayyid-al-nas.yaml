id: ibn-sayyid-al-nas
name:
  ar: ابن سيد الناس
  en: Ibn Sayyid al-Nas
died: 734
prominence: 3
aliases:
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - فتح الدين
  nisba:
    - اليعمري
ids:
  shamela: 447
  openiti: 0734IbnSayyidNas
  wikidata: Q6536228
review:
  status: model-labelled
