id: ibn-qayyim-al-jawziyya
name:
  ar: ابن قيم الجوزية
  en: Ibn Qayyim al-Jawziyya
died: 751
prominence: 5
aliases:
  known-as:
    - ابن القيم
  full:
    - محمد بن أبي بكر بن أيوب بن سعد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الزرعي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 14
  openiti: 0751IbnQayyimJawziyya
  wikidata: Q119679
review:
  status: model-labelled
