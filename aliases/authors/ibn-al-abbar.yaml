id: ibn-al-abbar
name:
  ar: ابن الأبار
  en: Ibn al-Abbar
died: 658
prominence: 3
aliases:
  full:
    - محمد بن عبد الله بن أبي بكر
  kunya:
    - أبو عبد الله
  nisba:
    - القضاعي
    - البلنسي
ids:
  shamela: 689
  openiti: 0658IbnAbbar
  wikidata: Q3321466
review:
  status: model-labelled
