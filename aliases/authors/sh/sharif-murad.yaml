id: sharif-murad
name:
  ar: شريف مراد
  en: Sharif Murad
prominence: 1
ids:
  shamela: 65
review:
  status: model-labelled
