id: ibn-farhun
name:
  ar: ابن فرحون
  en: Ibn Farhun
died: 799
prominence: 3
aliases:
  full:
    - إبراهيم بن علي بن محمد بن فرحون
  laqab:
    - برهان الدين
  nisba:
    - اليعمري
    - المدني
    - المالكي
ids:
  shamela: 623
  openiti: 0799IbnFarhun
  wikidata: Q6537286
review:
  status: model-labelled
