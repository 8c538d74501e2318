id: muhammad-ibn-umar-bazmul
name:
  ar: محمد بن عمر بازمول
  en: Muhammad ibn Umar Bazmul
prominence: 2
regions:
  - hijaz
ids:
  shamela: 616
review:
  status: model-labelled
