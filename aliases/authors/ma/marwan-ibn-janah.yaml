id: marwan-ibn-janah
name:
  ar: مروان بن جناح
  en: Marwan ibn Janah
prominence: 2
tradition: jewish
regions:
  - andalus
aliases:
  kunya:
    - أبو الوليد
  exonym:
    - Jonah ibn Janah
review:
  status: model-labelled
