id: al-kasani
name:
  ar: الكاساني
  en: al-Kasani
died: 587
prominence: 3
aliases:
  full:
    - أبو بكر بن مسعود بن أحمد
  kunya:
    - أبو بكر
  laqab:
    - علاء الدين
  nisba:
    - الكاساني
    - الحنفي
  epithet:
    - ملك العلماء
ids:
  shamela: 102
  openiti: 0587IbnMascudCalaDinKasani
  wikidata: Q12227537
review:
  status: model-labelled
