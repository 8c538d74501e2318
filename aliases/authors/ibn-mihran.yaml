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
review:
  status: model-labelled
