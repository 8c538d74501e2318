id: al-haskafi
name:
  ar: علاء الدين الحصكفي
  en: Ala al-Din al-Haskafi
died: 1088
prominence: 3
aliases:
  known-as:
    - الحصكفي
  full:
    - محمد بن علي بن محمد
  laqab:
    - علاء الدين
  nisba:
    - الحصكفي
    - الدمشقي
    - الحنفي
ids:
  shamela: 2646
  openiti: 1088IbnCaliHaskafi
  wikidata: Q20391759
review:
  status: model-labelled
