id: al-manfaluti
name:
  ar: مصطفى لطفي المنفلوطي
  en: Mustafa Lutfi al-Manfaluti
died: 1343
prominence: 3
aliases:
  known-as:
    - المنفلوطي
  full:
    - مصطفى لطفي بن محمد لطفي
  nisba:
    - المنفلوطي
ids:
  shamela: 1125
  openiti: 1342MustafaLutfiManfaluti
  wikidata: Q403744
review:
  status: model-labelled
