id: muhammad-dukuri
name:
  ar: محمد دكوري
  en: Muhammad Dukuri
prominence: 1
ids:
  shamela: 2035
review:
  status: model-labelled
