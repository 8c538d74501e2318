id: muhammad-ibrahim-ali
name:
  ar: محمد إبراهيم علي
  en: Muhammad Ibrahim Ali
prominence: 1
ids:
  shamela: 3028
review:
  status: model-labelled
