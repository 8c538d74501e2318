id: al-muzani
name:
  ar: المزني
  en: al-Muzani
died: 264
prominence: 3
aliases:
  full:
    - إسماعيل بن يحيى بن إسماعيل
  kunya:
    - أبو إبراهيم
  nisba:
    - المزني
    - المصري
    - الشافعي
ids:
  shamela: 429
  openiti: 0264IbnYahyaMuzani
  wikidata: Q48703
review:
  status: model-labelled
