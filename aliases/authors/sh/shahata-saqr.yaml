id: shahata-saqr
name:
  ar: شحاتة صقر
  en: Shahata Saqr
prominence: 1
ids:
  shamela: 2306
review:
  status: model-labelled
