id: muhammad-ibn-ahmad-al-salih
name:
  ar: محمد بن أحمد الصالح
  en: Muhammad ibn Ahmad al-Salih
prominence: 1
ids:
  shamela: 1802
review:
  status: model-labelled
