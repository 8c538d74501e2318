id: ibn-fadlan
name:
  ar: ابن فضلان
  en: Ibn Fadlan
  translit: Ibn Faḍlān
died: after 310
prominence: 3
regions:
  - iraq
aliases:
  full:
    - أحمد بن فضلان بن العباس بن راشد
  nisba:
    - البغدادي
ids:
  shamela: 772
  openiti: 0309IbnFadlan
  wikidata: Q200947
  tdv: ibn-fadlan
review:
  status: model-labelled
