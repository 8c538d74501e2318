id: muhammad-fahd-kharuf
name:
  ar: محمد فهد خاروف
  en: Muhammad Fahd Kharuf
prominence: 1
ids:
  shamela: 1444
review:
  status: model-labelled
