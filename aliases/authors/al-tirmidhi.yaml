id: al-tirmidhi
name:
  ar: الترمذي
  en: al-Tirmidhi
died: 279
prominence: 5
aliases:
  known-as:
    - أبو عيسى الترمذي
  full:
    - محمد بن عيسى بن سورة بن موسى بن الضحاك
  kunya:
    - أبو عيسى
  nisba:
    - الترمذي
    - السلمي
    - البوغي
ids:
  shamela: 217
  openiti: 0279Tirmidhi
  wikidata: Q293578
review:
  status: model-labelled
