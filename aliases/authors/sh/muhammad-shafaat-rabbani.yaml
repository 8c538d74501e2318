id: muhammad-shafaat-rabbani
name:
  ar: محمد شفاعت رباني
  en: Muhammad Shafa'at Rabbani
prominence: 1
ids:
  shamela: 870
review:
  status: model-labelled
