id: abu-talib-al-makki
name:
  ar: أبو طالب المكي
  en: Abu Talib al-Makki
died: 386
prominence: 3
aliases:
  full:
    - محمد بن علي بن عطية
  kunya:
    - أبو طالب
  nisba:
    - المكي
    - الحارثي
ids:
  shamela: 648
  openiti: 0386AbuTalibMakki
  wikidata: Q2822179
review:
  status: model-labelled
