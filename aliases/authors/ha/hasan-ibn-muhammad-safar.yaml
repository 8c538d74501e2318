id: hasan-ibn-muhammad-safar
name:
  ar: حسن بن محمد سفر
  en: Hasan ibn Muhammad Safar
prominence: 1
ids:
  shamela: 446
review:
  status: model-labelled
