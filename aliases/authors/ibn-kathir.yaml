id: ibn-kathir
name:
  ar: ابن كثير
  en: Ibn Kathir
died: 774
prominence: 5
aliases:
  full:
    - إسماعيل بن عمر بن كثير
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
  nisba:
    - القرشي
    - البصروي
    - الدمشقي
    - الشافعي
ids:
  shamela: 3
  openiti: 0774IbnKathir
  wikidata: Q369690
review:
  status: model-labelled
