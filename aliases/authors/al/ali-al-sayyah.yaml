id: ali-al-sayyah
name:
  ar: علي الصياح
  en: Ali al-Sayyah
prominence: 1
ids:
  shamela: 1104
review:
  status: model-labelled
