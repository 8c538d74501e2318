id: muhammad-yahya-hulw
name:
  ar: محمد يحيى حلو
  en: Muhammad Yahya Hulw
prominence: 1
ids:
  shamela: 1363
review:
  status: model-labelled
