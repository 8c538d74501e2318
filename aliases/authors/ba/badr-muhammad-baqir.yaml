id: badr-muhammad-baqir
name:
  ar: بدر محمد باقر
  en: Badr Muhammad Baqir
prominence: 1
ids:
  shamela: 3136
review:
  status: model-labelled
