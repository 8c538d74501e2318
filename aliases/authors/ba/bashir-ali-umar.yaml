id: bashir-ali-umar
name:
  ar: بشير علي عمر
  en: Bashir Ali Umar
prominence: 1
ids:
  shamela: 1024
review:
  status: model-labelled
