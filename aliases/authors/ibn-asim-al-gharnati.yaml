id: ibn-asim-al-gharnati
name:
  ar: ابن عاصم الغرناطي
  en: Ibn Asim al-Gharnati
died: 829
prominence: 3
aliases:
  known-as:
    - ابن عاصم
  full:
    - محمد بن محمد بن محمد بن عاصم
  kunya:
    - أبو بكر
  nisba:
    - القيسي
    - الغرناطي
    - المالكي
ids:
  shamela: 1235
  openiti: 0829IbnCasimGharnati
  wikidata: Q9006619
review:
  status: model-labelled
