id: al-barbahari
name:
  ar: البربهاري
  en: al-Barbahari
died: 329
prominence: 3
aliases:
  full:
    - الحسن بن علي بن خلف
  kunya:
    - أبو محمد
  nisba:
    - البربهاري
    - الحنبلي
ids:
  shamela: 1079
  openiti: 0329Barbahari
  wikidata: Q3719891
review:
  status: model-labelled
