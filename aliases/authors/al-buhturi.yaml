id: al-buhturi
name:
  ar: البحتري
  en: al-Buhturi
died: 284
prominence: 4
aliases:
  full:
    - الوليد بن عبيد بن يحيى
  kunya:
    - أبو عبادة
  nisba:
    - البحتري
    - الطائي
ids:
  shamela: 3001
  openiti: 0284Buhturi
  wikidata: Q930082
review:
  status: model-labelled
