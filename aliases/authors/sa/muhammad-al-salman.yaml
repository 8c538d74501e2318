id: muhammad-al-salman
name:
  ar: محمد السلمان
  en: Muhammad al-Salman
prominence: 1
ids:
  shamela: 919
review:
  status: model-labelled
