id: al-hasan-al-basri
name:
  ar: الحسن البصري
  en: al-Hasan al-Basri
died: 110
prominence: 5
aliases:
  full:
    - الحسن بن يسار
    - الحسن بن أبي الحسن
  kunya:
    - أبو سعيد
  nisba:
    - البصري
ids:
  shamela: 1623
  openiti: 0110HasanBasri
  wikidata: Q293500
review:
  status: model-labelled
