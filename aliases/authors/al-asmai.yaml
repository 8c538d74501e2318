id: al-asmai
name:
  ar: الأصمعي
  en: al-Asma'i
died: 216
prominence: 4
aliases:
  full:
    - عبد الملك بن قريب بن علي بن أصمع
  kunya:
    - أبو سعيد
  nisba:
    - الأصمعي
    - الباهلي
    - البصري
ids:
  shamela: 817
  openiti: 0216IbnQuraybAsmaci
  wikidata: Q2390573
review:
  status: model-labelled
