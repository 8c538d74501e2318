id: muhammad-ibn-ibrahim-al-ghamidi
name:
  ar: محمد بن إبراهيم الغامدي
  en: Muhammad ibn Ibrahim al-Ghamidi
prominence: 1
aliases:
  nisba:
    - الغامدي
ids:
  shamela: 2074
review:
  status: model-labelled
