id: al-masudi
name:
  ar: المسعودي
  en: al-Mas'udi
died: 345 or 346
prominence: 4
aliases:
  full:
    - علي بن الحسين بن علي
  kunya:
    - أبو الحسن
  nisba:
    - المسعودي
ids:
  shamela: 506
  openiti: 0346Mascudi
  wikidata: Q168705
review:
  status: model-labelled
