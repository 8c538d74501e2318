id: fahd-ibn-muhammad-al-malik
name:
  ar: فهد بن محمد المالك
  en: Fahd ibn Muhammad al-Malik
prominence: 1
ids:
  shamela: 944
review:
  status: model-labelled
