id: ibn-al-nafis
name:
  ar: ابن النفيس
  en: Ibn al-Nafis
died: 687
prominence: 4
aliases:
  full:
    - علي بن أبي الحزم
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - القرشي
    - الدمشقي
ids:
  shamela: 340
  openiti: 0687IbnNafis
  wikidata: Q319146
review:
  status: model-labelled
