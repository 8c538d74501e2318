id: ibn-rajab
name:
  ar: ابن رجب الحنبلي
  en: Ibn Rajab al-Hanbali
died: 795
prominence: 4
aliases:
  known-as:
    - ابن رجب
  full:
    - عبد الرحمن بن أحمد بن رجب
  kunya:
    - أبو الفرج
  laqab:
    - زين الدين
  nisba:
    - السلامي
    - البغدادي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 184
  openiti: 0795IbnRajabHanbali
  wikidata: Q529235
review:
  status: model-labelled
