id: ali-ali-subh
name:
  ar: علي علي صبح
  en: Ali Ali Subh
prominence: 1
ids:
  shamela: 1453
review:
  status: model-labelled
