id: fahd-ibn-ibrahim-al-dali
name:
  ar: فهد بن إبراهيم الضالع
  en: Fahd ibn Ibrahim al-Dali
prominence: 1
ids:
  shamela: 3106
review:
  status: model-labelled
