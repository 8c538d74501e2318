id: muhammad-faruq-al-nabhan
name:
  ar: محمد فاروق النبهان
  en: Muhammad Faruq al-Nabhan
prominence: 1
ids:
  shamela: 2503
review:
  status: model-labelled
