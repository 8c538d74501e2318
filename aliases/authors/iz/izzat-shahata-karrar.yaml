id: izzat-shahata-karrar
name:
  ar: عزت شحاتة كرار
  en: Izzat Shahata Karrar
prominence: 1
ids:
  shamela: 2453
review:
  status: model-labelled
