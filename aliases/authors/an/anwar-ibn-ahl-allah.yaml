id: anwar-ibn-ahl-allah
name:
  ar: أنور بن أهل الله
  en: Anwar ibn Ahl Allah
prominence: 1
ids:
  shamela: 2438
review:
  status: model-labelled
