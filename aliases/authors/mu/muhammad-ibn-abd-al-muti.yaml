id: muhammad-ibn-abd-al-muti
name:
  ar: محمد بن عبد المعطي
  en: Muhammad ibn Abd al-Mu'ti
prominence: 1
ids:
  shamela: 2879
review:
  status: model-labelled
