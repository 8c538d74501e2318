id: al-wahidi
name:
  ar: الواحدي
  en: al-Wahidi
died: 468
prominence: 4
aliases:
  full:
    - علي بن أحمد بن محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الواحدي
    - النيسابوري
    - الشافعي
ids:
  shamela: 1
  openiti: 0468IbnAhmadWahidiNaysaburi
  wikidata: Q12227985
review:
  status: model-labelled
