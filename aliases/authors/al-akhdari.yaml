id: al-akhdari
name:
  ar: الأخضري
  en: al-Akhdari
died: 953 or 983
prominence: 3
aliases:
  full:
    - عبد الرحمن بن محمد الصغير
  kunya:
    - أبو زيد
  nisba:
    - الأخضري
    - المالكي
ids:
  shamela: 427
  openiti: 0983IbnMuhammadSahgirAkhdari
  wikidata: Q4702171
review:
  status: model-labelled
