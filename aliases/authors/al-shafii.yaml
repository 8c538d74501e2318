id: al-shafii
name:
  ar: الشافعي
  en: al-Shafi'i
died: 204
prominence: 5
aliases:
  known-as:
    - الإمام الشافعي
  full:
    - محمد بن إدريس بن العباس بن عثمان بن شافع
  kunya:
    - أبو عبد الله
  nisba:
    - الشافعي
    - المطلبي
    - القرشي
    - المكي
ids:
  shamela: 20
  openiti: 0204Shafici
  wikidata: Q294281
review:
  status: model-labelled
