id: al-waqidi
name:
  ar: الواقدي
  en: al-Waqidi
died: 207
prominence: 4
aliases:
  full:
    - محمد بن عمر بن واقد
  kunya:
    - أبو عبد الله
  nisba:
    - الواقدي
    - الأسلمي
    - المدني
ids:
  shamela: 449
  openiti: 0207Waqidi
  wikidata: Q285255
review:
  status: model-labelled
