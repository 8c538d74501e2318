id: ahmad-ibn-awad
name:
  ar: أحمد بن عوض
  en: Ahmad ibn Awad
prominence: 1
ids:
  shamela: 1273
review:
  status: model-labelled
