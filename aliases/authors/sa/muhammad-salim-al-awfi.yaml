id: muhammad-salim-al-awfi
name:
  ar: محمد سالم العوفي
  en: Muhammad Salim al-Awfi
prominence: 1
ids:
  shamela: 821
review:
  status: model-labelled
