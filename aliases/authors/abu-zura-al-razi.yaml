id: abu-zura-al-razi
name:
  ar: أبو زرعة الرازي
  en: Abu Zur'a al-Razi
died: 264
prominence: 3
aliases:
  known-as:
    - أبو زرعة
  full:
    - عبيد الله بن عبد الكريم بن يزيد
  kunya:
    - أبو زرعة
  nisba:
    - الرازي
ids:
  shamela: 1341
review:
  status: model-labelled
