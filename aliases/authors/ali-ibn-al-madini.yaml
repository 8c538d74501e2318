id: ali-ibn-al-madini
name:
  ar: علي بن المديني
  en: Ali ibn al-Madini
died: 234
prominence: 3
aliases:
  known-as:
    - ابن المديني
  full:
    - علي بن عبد الله بن جعفر
  kunya:
    - أبو الحسن
  nisba:
    - المديني
    - البصري
    - السعدي
ids:
  shamela: 472
  openiti: 0234CaliIbnMadini
  wikidata: Q2470048
review:
  status: model-labelled
