id: ibn-abi-shayba
name:
  ar: ابن أبي شيبة
  en: Ibn Abi Shayba
died: 235
prominence: 4
aliases:
  known-as:
    - أبو بكر بن أبي شيبة
  full:
    - عبد الله بن محمد بن إبراهيم بن عثمان
  kunya:
    - أبو بكر
  nisba:
    - العبسي
    - الكوفي
ids:
  shamela: 225
  openiti: 0235IbnAbiShayba
  wikidata: Q6532914
review:
  status: model-labelled
