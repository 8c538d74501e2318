id: mahmud-salim-muhammad
name:
  ar: محمود سالم محمد
  en: Mahmud Salim Muhammad
prominence: 1
ids:
  shamela: 1389
review:
  status: model-labelled
