id: muhammad-ibn-ali-halawa
name:
  ar: محمد بن علي حلاوة
  en: Muhammad ibn Ali Halawa
prominence: 1
ids:
  shamela: 2725
review:
  status: model-labelled
