id: ibn-abi-al-dunya
name:
  ar: ابن أبي الدنيا
  en: Ibn Abi al-Dunya
died: 281
prominence: 4
aliases:
  full:
    - عبد الله بن محمد بن عبيد بن سفيان
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - القرشي
    - الأموي
ids:
  shamela: 273
  openiti: 0281IbnAbiDunya
  wikidata: Q6532706
review:
  status: model-labelled
