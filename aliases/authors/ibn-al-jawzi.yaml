id: ibn-al-jawzi
name:
  ar: ابن الجوزي
  en: Ibn al-Jawzi
died: 597
prominence: 5
aliases:
  full:
    - عبد الرحمن بن علي بن محمد
  kunya:
    - أبو الفرج
  laqab:
    - جمال الدين
  nisba:
    - الجوزي
    - البغدادي
    - القرشي
    - الحنبلي
ids:
  shamela: 51
  openiti: 0597IbnJawzi
  wikidata: Q731866
review:
  status: model-labelled
