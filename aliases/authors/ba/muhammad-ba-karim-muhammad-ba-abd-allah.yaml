id: muhammad-ba-karim-muhammad-ba-abd-allah
name:
  ar: محمد با كريم محمد با عبد الله
  en: Muhammad Ba Karim Muhammad Ba Abd Allah
prominence: 1
ids:
  shamela: 1497
review:
  status: model-labelled
