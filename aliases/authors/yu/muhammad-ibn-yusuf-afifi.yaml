id: muhammad-ibn-yusuf-afifi
name:
  ar: محمد بن يوسف عفيفي
  en: Muhammad ibn Yusuf Afifi
prominence: 1
ids:
  shamela: 2180
review:
  status: model-labelled
