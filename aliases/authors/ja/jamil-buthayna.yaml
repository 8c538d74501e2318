id: jamil-buthayna
name:
  ar: جميل بثينة
  en: Jamil Buthayna
  translit: Jamīl Buthaynah
died: 82
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - جميل بن عبد الله بن معمر
  nisba:
    - العذري
ids:
  openiti: 0082JamilButhayna
  tdv: cemil--arap-sairi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
