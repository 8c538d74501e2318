id: abd-al-muhsin-ibn-muhammad-al-munif
name:
  ar: عبد المحسن بن محمد المنيف
  en: Abd al-Muhsin ibn Muhammad al-Munif
prominence: 1
ids:
  shamela: 2068
review:
  status: model-labelled
