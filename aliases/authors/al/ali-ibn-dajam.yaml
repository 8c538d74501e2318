id: ali-ibn-dajam
name:
  ar: علي بن دعجم
  en: Ali ibn Da'jam
prominence: 1
ids:
  shamela: 2367
review:
  status: model-labelled
