id: sami-ibn-jad-allah
name:
  ar: سامي بن جاد الله
  en: Sami ibn Jad Allah
prominence: 1
ids:
  shamela: 2864
review:
  status: model-labelled
