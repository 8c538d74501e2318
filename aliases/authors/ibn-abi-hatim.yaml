id: ibn-abi-hatim
name:
  ar: ابن أبي حاتم
  en: Ibn Abi Hatim
died: 327
prominence: 4
aliases:
  full:
    - عبد الرحمن بن محمد بن إدريس بن المنذر
  kunya:
    - أبو محمد
  nisba:
    - الرازي
    - التميمي
    - الحنظلي
ids:
  shamela: 119
  openiti: 0327IbnAbiHatimRazi
  wikidata: Q6532800
review:
  status: model-labelled
