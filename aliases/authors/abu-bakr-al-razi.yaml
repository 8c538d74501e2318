id: abu-bakr-al-razi
name:
  ar: أبو بكر الرازي
  en: Abu Bakr al-Razi
died: 313
prominence: 5
aliases:
  known-as:
    - الرازي
    - محمد بن زكريا الرازي
    - الرازي الطبيب
  full:
    - محمد بن زكريا
  kunya:
    - أبو بكر
  nisba:
    - الرازي
  exonym:
    - Rhazes
    - Rasis
ids:
  shamela: 1218
  openiti: 0313IbnZakariyyaRazi
  wikidata: Q169234
review:
  status: model-labelled
