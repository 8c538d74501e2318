id: ibn-mujahid
name:
  ar: ابن مجاهد
  en: Ibn Mujahid
died: 324
prominence: 3
aliases:
  full:
    - أحمد بن موسى بن العباس بن مجاهد
  kunya:
    - أبو بكر
  nisba:
    - التميمي
    - البغدادي
ids:
  shamela: 1612
  openiti: 0324IbnMujahid
  wikidata: Q4670097
review:
  status: model-labelled
