id: muhammad-binkiran
name:
  ar: محمد بنكيران
  en: Muhammad Binkiran
prominence: 1
ids:
  shamela: 2050
review:
  status: model-labelled
