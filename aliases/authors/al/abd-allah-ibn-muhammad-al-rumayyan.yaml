id: abd-allah-ibn-muhammad-al-rumayyan
name:
  ar: عبد الله بن محمد الرميان
  en: Abd Allah ibn Muhammad al-Rumayyan
prominence: 1
ids:
  shamela: 3061
review:
  status: model-labelled
