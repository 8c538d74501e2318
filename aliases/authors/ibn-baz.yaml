id: ibn-baz
name:
  ar: ابن باز
  en: Ibn Baz
died: 1420
prominence: 5
aliases:
  known-as:
    - عبد العزيز بن باز
  full:
    - عبد العزيز بن عبد الله بن عبد الرحمن بن باز
  kunya:
    - أبو عبد الله
ids:
  shamela: 67
  openiti: 1420IbnBaz
  wikidata: Q307193
review:
  status: model-labelled
