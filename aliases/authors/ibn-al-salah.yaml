id: ibn-al-salah
name:
  ar: ابن الصلاح
  en: Ibn al-Salah
died: 643
prominence: 4
aliases:
  full:
    - عثمان بن عبد الرحمن بن عثمان
  kunya:
    - أبو عمرو
  laqab:
    - تقي الدين
  nisba:
    - الشهرزوري
    - الكردي
    - الشافعي
ids:
  shamela: 556
  openiti: 0643IbnSalahShahrazuri
  wikidata: Q4120436
review:
  status: model-labelled
