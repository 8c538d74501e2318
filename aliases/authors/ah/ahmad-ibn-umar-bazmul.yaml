id: ahmad-ibn-umar-bazmul
name:
  ar: أحمد بن عمر بازمول
  en: Ahmad ibn Umar Bazmul
prominence: 1
ids:
  shamela: 199
review:
  status: model-labelled
