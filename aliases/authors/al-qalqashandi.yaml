id: al-qalqashandi
name:
  ar: القلقشندي
  en: al-Qalqashandi
died: 821
prominence: 3
aliases:
  full:
    - أحمد بن علي بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القلقشندي
    - الفزاري
ids:
  shamela: 454
  openiti: 0821Qalqashandi
  wikidata: Q400919
review:
  status: model-labelled
