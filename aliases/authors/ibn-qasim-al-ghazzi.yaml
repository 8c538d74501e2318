id: ibn-qasim-al-ghazzi
name:
  ar: ابن قاسم الغزي
  en: Ibn Qasim al-Ghazzi
died: 918
prominence: 3
aliases:
  known-as:
    - ابن الغرابيلي
  full:
    - محمد بن قاسم بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الغزي
    - الشافعي
ids:
  shamela: 2294
  openiti: 0918IbnQasimShamsDinGhazzi
  wikidata: Q25454625
review:
  status: model-labelled
