id: muhammad-tahir-hakim
name:
  ar: محمد طاهر حكيم
  en: Muhammad Tahir Hakim
prominence: 1
ids:
  shamela: 2124
review:
  status: model-labelled
