id: ibn-rushd
former_ids:
  - averroes
name:
  ar: ابن رشد
  en: Ibn Rushd
died: 595
prominence: 4
aliases:
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
  exonym:
    - Averroes
ids:
  shamela: 336
review:
  status: model-labelled
