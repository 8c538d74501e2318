id: abbas-mahjub
name:
  ar: عباس محجوب
  en: Abbas Mahjub
prominence: 1
ids:
  shamela: 2137
review:
  status: model-labelled
