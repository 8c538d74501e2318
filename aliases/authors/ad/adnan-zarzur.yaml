id: adnan-zarzur
name:
  ar: عدنان زرزور
  en: Adnan Zarzur
prominence: 2
aliases:
  full:
    - عدنان محمد زرزور
ids:
  shamela: 2436
review:
  status: model-labelled
