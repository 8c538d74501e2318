id: amal-sadiq
name:
  ar: آمال صادق
  en: Amal Sadiq
prominence: 1
ids:
  shamela: 1469
review:
  status: model-labelled
