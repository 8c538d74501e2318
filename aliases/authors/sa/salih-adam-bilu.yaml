id: salih-adam-bilu
name:
  ar: صالح آدم بيلو
  en: Salih Adam Bilu
prominence: 1
ids:
  shamela: 1821
review:
  status: model-labelled
