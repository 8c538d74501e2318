id: abd-allah-ibn-muhammad-al-humayd
name:
  ar: عبد الله بن محمد آل حميد
  en: Abd Allah ibn Muhammad Al Humayd
prominence: 1
ids:
  shamela: 1807
review:
  status: model-labelled
