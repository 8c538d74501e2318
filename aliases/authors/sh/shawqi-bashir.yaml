id: shawqi-bashir
name:
  ar: شوقي بشير
  en: Shawqi Bashir
prominence: 1
ids:
  shamela: 2443
review:
  status: model-labelled
