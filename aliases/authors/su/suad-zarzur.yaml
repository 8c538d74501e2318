id: suad-zarzur
name:
  ar: سعاد زرزور
  en: Su'ad Zarzur
prominence: 1
ids:
  shamela: 1261
review:
  status: model-labelled
