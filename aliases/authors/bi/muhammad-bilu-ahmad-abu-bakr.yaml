id: muhammad-bilu-ahmad-abu-bakr
name:
  ar: محمد بيلو أحمد أبو بكر
  en: Muhammad Bilu Ahmad Abu Bakr
prominence: 1
ids:
  shamela: 2122
review:
  status: model-labelled
