id: al-fanari
name:
  ar: الفناري
  en: al-Fanari
died: 834
prominence: 3
aliases:
  full:
    - محمد بن حمزة بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الفناري
    - الرومي
    - الحنفي
  regional:
    - Molla Fenari
ids:
  shamela: 2585
  openiti: 0834IbnHamzaFanari
  wikidata: Q6896332
review:
  status: model-labelled
