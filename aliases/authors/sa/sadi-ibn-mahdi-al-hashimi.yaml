id: sadi-ibn-mahdi-al-hashimi
name:
  ar: سعدي بن مهدي الهاشمي
  en: Sa'di ibn Mahdi al-Hashimi
prominence: 1
ids:
  shamela: 1340
review:
  status: model-labelled
