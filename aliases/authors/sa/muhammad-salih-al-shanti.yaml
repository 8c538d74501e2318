id: muhammad-salih-al-shanti
name:
  ar: محمد صالح الشنطي
  en: Muhammad Salih al-Shanti
prominence: 1
ids:
  shamela: 1123
review:
  status: model-labelled
