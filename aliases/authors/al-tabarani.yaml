id: al-tabarani
name:
  ar: الطبراني
  en: al-Tabarani
died: 360
prominence: 4
aliases:
  full:
    - سليمان بن أحمد بن أيوب بن مطير
  kunya:
    - أبو القاسم
  nisba:
    - الطبراني
    - اللخمي
    - الشامي
ids:
  shamela: 232
  openiti: 0360Tabarani
  wikidata: Q2627801
review:
  status: model-labelled
