id: ahmad-al-tahtawi
name:
  ar: أحمد الطحطاوي
  en: Ahmad al-Tahtawi
died: 1231
prominence: 3
aliases:
  known-as:
    - الطحطاوي
  full:
    - أحمد بن محمد بن إسماعيل
  nisba:
    - الطحطاوي
    - الحنفي
ids:
  shamela: 1136
  openiti: 1231IbnMuhammadHanafiTahtawi
  wikidata: Q131386108
review:
  status: model-labelled
