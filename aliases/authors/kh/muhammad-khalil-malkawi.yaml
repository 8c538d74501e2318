id: muhammad-khalil-malkawi
name:
  ar: محمد خليل ملكاوي
  en: Muhammad Khalil Malkawi
prominence: 1
ids:
  shamela: 1567
review:
  status: model-labelled
