id: ahmad-al-khalil
name:
  ar: أحمد الخليل
  en: Ahmad al-Khalil
prominence: 1
ids:
  shamela: 2551
review:
  status: model-labelled
