id: saghir-ibn-muhammad-al-saghir
name:
  ar: صغير بن محمد الصغير
  en: Saghir ibn Muhammad al-Saghir
prominence: 1
ids:
  shamela: 3044
review:
  status: model-labelled
