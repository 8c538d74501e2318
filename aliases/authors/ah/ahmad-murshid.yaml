id: ahmad-murshid
name:
  ar: أحمد مرشد
  en: Ahmad Murshid
prominence: 1
ids:
  shamela: 1925
review:
  status: model-labelled
