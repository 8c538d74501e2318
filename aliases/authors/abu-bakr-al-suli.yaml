id: abu-bakr-al-suli
name:
  ar: أبو بكر الصولي
  en: Abu Bakr al-Suli
died: 335
prominence: 2
aliases:
  known-as:
    - الصولي
  full:
    - محمد بن يحيى بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الصولي
    - الشطرنجي
ids:
  shamela: 743
  openiti: 0335Suli
  wikidata: Q225496
review:
  status: model-labelled
