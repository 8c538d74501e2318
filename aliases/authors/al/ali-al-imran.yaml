id: ali-al-imran
name:
  ar: علي العمران
  en: Ali al-Imran
prominence: 2
aliases:
  full:
    - علي بن محمد
ids:
  shamela: 1072
review:
  status: model-labelled
