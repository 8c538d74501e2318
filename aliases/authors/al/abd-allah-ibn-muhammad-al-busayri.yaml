id: abd-allah-ibn-muhammad-al-busayri
name:
  ar: عبد الله بن محمد البصيري
  en: Abd Allah ibn Muhammad al-Busayri
prominence: 1
ids:
  shamela: 1257
review:
  status: model-labelled
