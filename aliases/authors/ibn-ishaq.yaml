id: ibn-ishaq
name:
  ar: ابن إسحاق
  en: Ibn Ishaq
died: 151 or 150
prominence: 4
aliases:
  known-as:
    - محمد بن إسحاق
  full:
    - محمد بن إسحاق بن يسار
  kunya:
    - أبو بكر
    - أبو عبد الله
  nisba:
    - المطلبي
    - المدني
ids:
  shamela: 726
  openiti: 0151IbnIshaq
  wikidata: Q334847
review:
  status: model-labelled
