id: ahmad-muhammad-abd-allah
name:
  ar: أحمد محمد عبد الله
  en: Ahmad Muhammad Abd Allah
prominence: 1
ids:
  shamela: 1823
review:
  status: model-labelled
