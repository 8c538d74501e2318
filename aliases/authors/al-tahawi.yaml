id: al-tahawi
name:
  ar: الطحاوي
  en: al-Tahawi
died: 321
prominence: 4
aliases:
  full:
    - أحمد بن محمد بن سلامة
  kunya:
    - أبو جعفر
  nisba:
    - الطحاوي
    - الأزدي
    - الحجري
    - المصري
    - الحنفي
ids:
  shamela: 169
  openiti: 0321Tahawi
  wikidata: Q293771
review:
  status: model-labelled
