id: al-hakim-al-tirmidhi
name:
  ar: الحكيم الترمذي
  en: al-Hakim al-Tirmidhi
died: about 320
prominence: 3
aliases:
  known-as:
    - الترمذي الحكيم
  full:
    - محمد بن علي بن الحسن بن بشر
  kunya:
    - أبو عبد الله
  laqab:
    - الحكيم
  nisba:
    - الترمذي
ids:
  shamela: 647
  openiti: 0320HakimTirmidhi
  wikidata: Q1088315
review:
  status: model-labelled
