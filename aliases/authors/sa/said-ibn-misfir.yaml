id: said-ibn-misfir
name:
  ar: سعيد بن مسفر
  en: Sa'id ibn Misfir
prominence: 1
ids:
  shamela: 1035
review:
  status: model-labelled
