id: tariq-ibn-abd-allah-hajjar
name:
  ar: طارق بن عبد الله حجار
  en: Tariq ibn Abd Allah Hajjar
prominence: 1
ids:
  shamela: 2078
review:
  status: model-labelled
