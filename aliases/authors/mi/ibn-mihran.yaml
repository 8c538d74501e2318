id: ibn-mihran
name:
  ar: ابن مهران
  en: Ibn Mihran
died: 381
prominence: 2
aliases:
  full:
    - أحمد بن الحسين بن مهران
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
    - الأصبهاني
ids:
  shamela: 2411
  openiti: 0381IbnHusaynNaysaburi
  wikidata: Q5680750
  tdv: ibn-mihran-en-nisaburi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
