id: muhammad-id-muhammad-abd-allah
name:
  ar: محمد عيد محمد عبد الله
  en: Muhammad Id Muhammad Abd Allah
prominence: 1
ids:
  shamela: 2350
review:
  status: model-labelled
