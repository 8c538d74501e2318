id: hayat-ibn-muhammad-ibn-jibril
name:
  ar: حياة بن محمد بن جبريل
  en: Hayat ibn Muhammad ibn Jibril
prominence: 1
ids:
  shamela: 1081
review:
  status: model-labelled
