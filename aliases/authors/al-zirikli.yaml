id: al-zirikli
name:
  ar: خير الدين الزركلي
  en: Khayr al-Din al-Zirikli
died: 1396
prominence: 3
aliases:
  known-as:
    - الزركلي
  full:
    - خير الدين بن محمود بن محمد
  nisba:
    - الزركلي
    - الدمشقي
ids:
  shamela: 712
  openiti: 1396KhayrDinZirikli
  wikidata: Q17057004
review:
  status: model-labelled
