id: adil-muhammad-khalil
name:
  ar: عادل محمد خليل
  en: Adil Muhammad Khalil
prominence: 1
ids:
  shamela: 3033
review:
  status: model-labelled
