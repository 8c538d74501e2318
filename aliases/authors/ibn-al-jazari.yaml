id: ibn-al-jazari
name:
  ar: ابن الجزري
  en: Ibn al-Jazari
died: 833
prominence: 4
aliases:
  full:
    - محمد بن محمد بن محمد بن علي بن يوسف
  kunya:
    - أبو الخير
  laqab:
    - شمس الدين
  nisba:
    - الجزري
    - الدمشقي
    - الشافعي
ids:
  shamela: 25
  openiti: 0833IbnJazari
  wikidata: Q4120093
review:
  status: model-labelled
