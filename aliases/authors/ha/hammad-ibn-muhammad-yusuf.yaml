id: hammad-ibn-muhammad-yusuf
name:
  ar: حماد بن محمد يوسف
  en: Hammad ibn Muhammad Yusuf
prominence: 1
ids:
  shamela: 585
review:
  status: model-labelled
