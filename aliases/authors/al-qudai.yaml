id: al-qudai
name:
  ar: القضاعي
  en: al-Quda'i
died: 454
prominence: 3
aliases:
  full:
    - محمد بن سلامة بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - القضاعي
    - المصري
    - الشافعي
ids:
  shamela: 240
  openiti: 0454Qudaci
  wikidata: Q15431116
review:
  status: model-labelled
