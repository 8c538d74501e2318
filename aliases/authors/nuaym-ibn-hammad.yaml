id: nuaym-ibn-hammad
name:
  ar: نعيم بن حماد
  en: Nu'aym ibn Hammad
died: 228
prominence: 3
aliases:
  full:
    - نعيم بن حماد بن معاوية
  kunya:
    - أبو عبد الله
  nisba:
    - المروزي
    - الخزاعي
ids:
  shamela: 183
  openiti: 0228IbnHammadKhuzaci
  wikidata: Q1650356
review:
  status: model-labelled
