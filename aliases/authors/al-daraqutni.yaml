id: al-daraqutni
name:
  ar: الدارقطني
  en: al-Daraqutni
died: 385
prominence: 4
aliases:
  full:
    - علي بن عمر بن أحمد بن مهدي
  kunya:
    - أبو الحسن
  nisba:
    - الدارقطني
    - البغدادي
    - الشافعي
ids:
  shamela: 223
  openiti: 0385Daraqutni
  wikidata: Q3607438
review:
  status: model-labelled
