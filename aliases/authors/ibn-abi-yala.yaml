id: ibn-abi-yala
name:
  ar: ابن أبي يعلى
  en: Ibn Abi Ya'la
died: 526
prominence: 3
aliases:
  full:
    - محمد بن محمد بن الحسين
  kunya:
    - أبو الحسين
  nisba:
    - الفراء
    - البغدادي
    - الحنبلي
ids:
  shamela: 677
  openiti: 0526IbnAbiYacla
  wikidata: Q6532961
review:
  status: model-labelled
