id: muhammad-ibn-ibrahim-al-rumi
name:
  ar: محمد بن إبراهيم الرومي
  en: Muhammad ibn Ibrahim al-Rumi
prominence: 1
ids:
  shamela: 2709
review:
  status: model-labelled
