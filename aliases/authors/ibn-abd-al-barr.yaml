id: ibn-abd-al-barr
name:
  ar: ابن عبد البر
  en: Ibn Abd al-Barr
died: 463
prominence: 4
aliases:
  full:
    - يوسف بن عبد الله بن محمد بن عبد البر
  kunya:
    - أبو عمر
  nisba:
    - النمري
    - القرطبي
    - الأندلسي
    - المالكي
  epithet:
    - حافظ المغرب
ids:
  shamela: 76
  openiti: 0463IbnCabdBarr
  wikidata: Q732363
review:
  status: model-labelled
