id: said-bashanfar
name:
  ar: سعيد باشنفر
  en: Sa'id Bashanfar
prominence: 1
ids:
  shamela: 90
review:
  status: model-labelled
