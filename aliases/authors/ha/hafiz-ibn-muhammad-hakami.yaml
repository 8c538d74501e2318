id: hafiz-ibn-muhammad-hakami
name:
  ar: حافظ بن محمد حكمي
  en: Hafiz ibn Muhammad Hakami
prominence: 1
ids:
  shamela: 1002
review:
  status: model-labelled
