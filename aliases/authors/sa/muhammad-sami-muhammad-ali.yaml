id: muhammad-sami-muhammad-ali
name:
  ar: محمد سامي محمد علي
  en: Muhammad Sami Muhammad Ali
prominence: 1
ids:
  shamela: 2460
review:
  status: model-labelled
