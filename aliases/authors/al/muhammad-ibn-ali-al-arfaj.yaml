id: muhammad-ibn-ali-al-arfaj
name:
  ar: محمد بن علي العرفج
  en: Muhammad ibn Ali al-Arfaj
prominence: 1
ids:
  shamela: 606
review:
  status: model-labelled
