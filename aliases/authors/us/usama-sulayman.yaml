id: usama-sulayman
name:
  ar: أسامة سليمان
  en: Usama Sulayman
prominence: 1
ids:
  shamela: 2361
review:
  status: model-labelled
