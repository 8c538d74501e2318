id: ibn-fadl-allah-al-umari
name:
  ar: ابن فضل الله العمري
  en: Ibn Fadl Allah al-Umari
died: 749
prominence: 3
aliases:
  known-as:
    - العمري
  full:
    - أحمد بن يحيى بن فضل الله
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - العمري
    - العدوي
ids:
  shamela: 752
  openiti: 0749IbnFadlAllahCumari
  wikidata: Q2658869
review:
  status: model-labelled
