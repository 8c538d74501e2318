id: ahmad-al-sawi
name:
  ar: أحمد الصاوي
  en: Ahmad al-Sawi
died: 1241
prominence: 3
aliases:
  known-as:
    - الصاوي
  full:
    - أحمد بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الصاوي
    - الخلوتي
    - المالكي
ids:
  shamela: 576
  openiti: 1241IbnMuhammadKhalwatiSawi
review:
  status: model-labelled
