id: al-shawkani
name:
  ar: الشوكاني
  en: al-Shawkani
died: 1250
prominence: 4
aliases:
  full:
    - محمد بن علي بن محمد بن عبد الله
  nisba:
    - الشوكاني
    - الصنعاني
    - اليمني
ids:
  shamela: 100
  openiti: 1255Shawkani
  wikidata: Q4325822
review:
  status: model-labelled
