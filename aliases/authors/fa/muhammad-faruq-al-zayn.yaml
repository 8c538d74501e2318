id: muhammad-faruq-al-zayn
name:
  ar: محمد فاروق الزين
  en: Muhammad Faruq al-Zayn
prominence: 1
ids:
  shamela: 2886
review:
  status: model-labelled
