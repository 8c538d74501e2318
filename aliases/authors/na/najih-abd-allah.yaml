id: najih-abd-allah
name:
  ar: نجيح عبد الله
  en: Najih Abd Allah
prominence: 1
ids:
  shamela: 2045
review:
  status: model-labelled
