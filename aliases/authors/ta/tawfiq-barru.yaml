id: tawfiq-barru
name:
  ar: توفيق برو
  en: Tawfiq Barru
prominence: 1
ids:
  shamela: 2048
review:
  status: model-labelled
