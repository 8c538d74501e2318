id: ihsan-abbas
name:
  ar: إحسان عباس
  en: Ihsan Abbas
died: 1424
prominence: 3
ids:
  shamela: 89
  openiti: 1424IhsanCabbas
  wikidata: Q12181927
review:
  status: model-labelled
