id: muhammad-ismail-ibrahim
name:
  ar: محمد إسماعيل إبراهيم
  en: Muhammad Isma'il Ibrahim
prominence: 1
ids:
  shamela: 18
review:
  status: model-labelled
