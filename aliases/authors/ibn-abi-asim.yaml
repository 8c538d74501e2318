id: ibn-abi-asim
name:
  ar: ابن أبي عاصم
  en: Ibn Abi Asim
died: 287
prominence: 3
aliases:
  full:
    - أحمد بن عمرو بن الضحاك بن مخلد
  kunya:
    - أبو بكر
  nisba:
    - الشيباني
ids:
  shamela: 230
  openiti: 0287IbnAbiCasim
  wikidata: Q5984157
review:
  status: model-labelled
