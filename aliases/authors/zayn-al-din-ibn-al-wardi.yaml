id: zayn-al-din-ibn-al-wardi
name:
  ar: زين الدين ابن الوردي
  en: Zayn al-Din Ibn al-Wardi
died: 749
prominence: 3
aliases:
  known-as:
    - ابن الوردي
    - ابن الوردي الجد
  full:
    - عمر بن مظفر بن عمر
  kunya:
    - أبو حفص
  laqab:
    - زين الدين
  nisba:
    - المعري
    - الكندي
    - الشافعي
ids:
  shamela: 770
  openiti: 0749ZaynDinIbnWardi
  wikidata: Q5984319
review:
  status: model-labelled
