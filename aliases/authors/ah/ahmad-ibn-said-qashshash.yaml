id: ahmad-ibn-said-qashshash
name:
  ar: أحمد بن سعيد قشاش
  en: Ahmad ibn Sa'id Qashshash
prominence: 1
ids:
  shamela: 2089
review:
  status: model-labelled
