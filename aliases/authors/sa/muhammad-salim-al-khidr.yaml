id: muhammad-salim-al-khidr
name:
  ar: محمد سالم الخضر
  en: Muhammad Salim al-Khidr
prominence: 1
ids:
  shamela: 2669
review:
  status: model-labelled
