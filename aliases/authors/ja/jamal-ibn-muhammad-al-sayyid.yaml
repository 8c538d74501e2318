id: jamal-ibn-muhammad-al-sayyid
name:
  ar: جمال بن محمد السيد
  en: Jamal ibn Muhammad al-Sayyid
prominence: 1
ids:
  shamela: 1053
review:
  status: model-labelled
