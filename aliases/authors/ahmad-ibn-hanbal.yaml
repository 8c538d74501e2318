id: ahmad-ibn-hanbal
name:
  ar: أحمد بن حنبل
  en: Ahmad ibn Hanbal
died: 241
prominence: 5
aliases:
  known-as:
    - الإمام أحمد
    - ابن حنبل
  full:
    - أحمد بن محمد بن حنبل بن هلال بن أسد
  kunya:
    - أبو عبد الله
  nisba:
    - الشيباني
    - المروزي
    - البغدادي
ids:
  shamela: 220
  openiti: 0241IbnHanbal
review:
  status: model-labelled
