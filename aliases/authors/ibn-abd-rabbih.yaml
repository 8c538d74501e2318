id: ibn-abd-rabbih
name:
  ar: ابن عبد ربه
  en: Ibn Abd Rabbih
died: 328
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن عبد ربه
  kunya:
    - أبو عمر
  laqab:
    - شهاب الدين
  nisba:
    - الأندلسي
    - القرطبي
ids:
  shamela: 788
  openiti: 0328IbnCabdRabbih
  wikidata: Q3143113
review:
  status: model-labelled
