id: muhammad-ibn-muhammad-al-awaji
name:
  ar: محمد بن محمد العواجي
  en: Muhammad ibn Muhammad al-Awaji
prominence: 1
ids:
  shamela: 999
review:
  status: model-labelled
