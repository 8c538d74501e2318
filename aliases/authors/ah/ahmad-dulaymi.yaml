id: ahmad-dulaymi
name:
  ar: أحمد ضليمي
  en: Ahmad Dulaymi
prominence: 1
ids:
  shamela: 2099
review:
  status: model-labelled
