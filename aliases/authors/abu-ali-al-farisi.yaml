id: abu-ali-al-farisi
name:
  ar: أبو علي الفارسي
  en: Abu Ali al-Farisi
died: 377
prominence: 3
aliases:
  full:
    - الحسن بن أحمد بن عبد الغفار
  kunya:
    - أبو علي
  nisba:
    - الفارسي
    - الفسوي
ids:
  shamela: 2408
  openiti: 0377IbnAhmadFarisi
  wikidata: Q12178297
review:
  status: model-labelled
