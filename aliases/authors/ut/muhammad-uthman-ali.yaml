id: muhammad-uthman-ali
name:
  ar: محمد عثمان علي
  en: Muhammad Uthman Ali
prominence: 1
ids:
  shamela: 2897
review:
  status: model-labelled
