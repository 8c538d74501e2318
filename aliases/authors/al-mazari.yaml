id: al-mazari
name:
  ar: المازري
  en: al-Mazari
died: 536
prominence: 3
aliases:
  full:
    - محمد بن علي بن عمر
  kunya:
    - أبو عبد الله
  nisba:
    - المازري
    - التميمي
    - المالكي
ids:
  shamela: 2605
  openiti: 0536IbnCaliMazariTamimi
  wikidata: Q3796574
review:
  status: model-labelled
