id: muhammad-hassan
name:
  ar: محمد حسان
  en: Muhammad Hassan
prominence: 2
regions:
  - egypt
ids:
  shamela: 1027
review:
  status: model-labelled
