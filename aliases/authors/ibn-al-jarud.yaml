id: ibn-al-jarud
name:
  ar: ابن الجارود
  en: Ibn al-Jarud
died: 307
prominence: 3
aliases:
  full:
    - عبد الله بن علي بن الجارود
  kunya:
    - أبو محمد
  nisba:
    - النيسابوري
ids:
  shamela: 372
  openiti: 0307IbnJarudNaysaburi
  wikidata: Q22684420
review:
  status: model-labelled
