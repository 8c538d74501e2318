id: sami-muhammad
name:
  ar: سامي محمد
  en: Sami Muhammad
prominence: 1
ids:
  shamela: 1102
review:
  status: model-labelled
