id: muhammad-ibrahim-ibn-sarkand
name:
  ar: محمد إبراهيم بن سركند
  en: Muhammad Ibrahim ibn Sarkand
prominence: 1
ids:
  shamela: 96
review:
  status: model-labelled
