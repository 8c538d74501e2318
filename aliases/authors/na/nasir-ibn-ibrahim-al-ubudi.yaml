id: nasir-ibn-ibrahim-al-ubudi
name:
  ar: ناصر بن إبراهيم العبودي
  en: Nasir ibn Ibrahim al-Ubudi
prominence: 1
aliases:
  nisba:
    - العبودي
ids:
  shamela: 1584
review:
  status: model-labelled
