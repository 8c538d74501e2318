id: ahmad-ali-abd-allah
name:
  ar: أحمد علي عبد الله
  en: Ahmad Ali Abd Allah
prominence: 1
ids:
  shamela: 2140
review:
  status: model-labelled
