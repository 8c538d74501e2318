id: muhammad-matni
name:
  ar: محمد مطني
  en: Muhammad Matni
prominence: 1
ids:
  shamela: 41
review:
  status: model-labelled
