id: hamid-sadiq-qunaybi
name:
  ar: حامد صادق قنيبي
  en: Hamid Sadiq Qunaybi
prominence: 1
ids:
  shamela: 1952
review:
  status: model-labelled
