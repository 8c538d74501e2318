id: al-farabi
name:
  ar: الفارابي
  en: al-Farabi
died: 339
prominence: 5
aliases:
  full:
    - محمد بن محمد بن طرخان
  kunya:
    - أبو نصر
  nisba:
    - الفارابي
  epithet:
    - المعلم الثاني
  exonym:
    - Alpharabius
    - Alfarabi
    - The Second Teacher
ids:
  shamela: 641
  openiti: 0339AbuNasrFarabi
  wikidata: Q160460
review:
  status: model-labelled
