id: ibn-arafa
name:
  ar: ابن عرفة
  en: Ibn Arafa
died: 803
prominence: 3
aliases:
  full:
    - محمد بن محمد بن عرفة
  kunya:
    - أبو عبد الله
  nisba:
    - الورغمي
    - التونسي
    - المالكي
ids:
  shamela: 120
  openiti: 0803IbnCarafaWarghami
  wikidata: Q3147436
review:
  status: model-labelled
