id: ali-al-ramli
name:
  ar: علي الرملي
  en: Ali al-Ramli
prominence: 1
ids:
  shamela: 2956
review:
  status: model-labelled
