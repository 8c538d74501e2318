id: muhammad-ibn-talat
name:
  ar: محمد بن طلعت
  en: Muhammad ibn Tal'at
prominence: 1
ids:
  shamela: 2216
review:
  status: model-labelled
