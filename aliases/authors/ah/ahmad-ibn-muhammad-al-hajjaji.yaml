id: ahmad-ibn-muhammad-al-hajjaji
name:
  ar: أحمد بن محمد الحجاجي
  en: Ahmad ibn Muhammad al-Hajjaji
prominence: 1
ids:
  shamela: 1344
review:
  status: model-labelled
