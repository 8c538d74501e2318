id: ibn-allan
name:
  ar: ابن علان
  en: Ibn Allan
died: 1057
prominence: 3
aliases:
  full:
    - محمد علي بن محمد بن علان
  nisba:
    - البكري
    - الصديقي
    - المكي
    - الشافعي
ids:
  shamela: 430
  openiti: 1057IbnCallan
  wikidata: Q16126562
review:
  status: model-labelled
