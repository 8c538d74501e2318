id: ahmad-ibn-muhammad-basyuni
name:
  ar: أحمد بن محمد بسيوني
  en: Ahmad ibn Muhammad Basyuni
prominence: 1
ids:
  shamela: 3074
review:
  status: model-labelled
