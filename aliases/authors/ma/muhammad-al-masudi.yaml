id: muhammad-al-masudi
name:
  ar: محمد المسعودي
  en: Muhammad al-Mas'udi
prominence: 1
ids:
  shamela: 2095
review:
  status: model-labelled
