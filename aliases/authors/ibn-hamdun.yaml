id: ibn-hamdun
name:
  ar: ابن حمدون
  en: Ibn Hamdun
died: 562
prominence: 2
aliases:
  full:
    - محمد بن الحسن بن محمد
  kunya:
    - أبو المعالي
  laqab:
    - بهاء الدين
  nisba:
    - البغدادي
ids:
  shamela: 836
  openiti: 0562IbnHamdun
  wikidata: Q16126408
review:
  status: model-labelled
