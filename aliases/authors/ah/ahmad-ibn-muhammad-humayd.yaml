id: ahmad-ibn-muhammad-humayd
name:
  ar: أحمد بن محمد حميد
  en: Ahmad ibn Muhammad Humayd
prominence: 1
ids:
  shamela: 1583
review:
  status: model-labelled
