id: muhammad-ibn-khalifa-al-tamimi
name:
  ar: محمد بن خليفة التميمي
  en: Muhammad ibn Khalifa al-Tamimi
prominence: 2
ids:
  shamela: 1083
review:
  status: model-labelled
