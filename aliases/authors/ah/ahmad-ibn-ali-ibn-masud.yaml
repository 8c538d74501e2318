id: ahmad-ibn-ali-ibn-masud
name:
  ar: أحمد بن علي بن مسعود
  en: Ahmad ibn Ali ibn Mas'ud
prominence: 2
review:
  status: model-labelled
