id: abd-allah-ibn-muhammad-al-askar
name:
  ar: عبد الله بن محمد العسكر
  en: Abd Allah ibn Muhammad al-Askar
prominence: 1
ids:
  shamela: 3174
review:
  status: model-labelled
