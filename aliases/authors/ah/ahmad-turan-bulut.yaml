id: ahmad-turan-bulut
name:
  ar: أحمد طوران بلوط
  en: Ahmad Turan Bulut
prominence: 1
ids:
  shamela: 1409
review:
  status: model-labelled
