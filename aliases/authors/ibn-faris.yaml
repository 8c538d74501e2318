id: ibn-faris
name:
  ar: ابن فارس
  en: Ibn Faris
died: 395
prominence: 4
aliases:
  full:
    - أحمد بن فارس بن زكريا
  kunya:
    - أبو الحسين
  nisba:
    - القزويني
    - الرازي
ids:
  shamela: 892
  openiti: 0395IbnFarisQazwini
  wikidata: Q6419062
review:
  status: model-labelled
