id: ali-al-jundi
name:
  ar: علي الجندي
  en: Ali al-Jundi
prominence: 1
ids:
  shamela: 1484
review:
  status: model-labelled
