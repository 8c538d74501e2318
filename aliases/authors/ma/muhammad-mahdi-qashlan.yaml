id: muhammad-mahdi-qashlan
name:
  ar: محمد مهدي قشلان
  en: Muhammad Mahdi Qashlan
prominence: 1
ids:
  shamela: 207
review:
  status: model-labelled
