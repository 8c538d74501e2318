id: zuhayr-al-nasir
name:
  ar: زهير الناصر
  en: Zuhayr al-Nasir
prominence: 1
ids:
  shamela: 2072
review:
  status: model-labelled
