id: ibn-adi
name:
  ar: ابن عدي
  en: Ibn Adi
died: 365
prominence: 3
aliases:
  full:
    - عبد الله بن عدي بن عبد الله
  kunya:
    - أبو أحمد
  nisba:
    - الجرجاني
ids:
  shamela: 721
  openiti: 0365IbnCadiJurjani
  wikidata: Q12177670
review:
  status: model-labelled
