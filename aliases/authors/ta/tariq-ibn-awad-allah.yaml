id: tariq-ibn-awad-allah
name:
  ar: طارق بن عوض الله
  en: Tariq ibn Awad Allah
prominence: 2
regions:
  - egypt
ids:
  shamela: 1096
review:
  status: model-labelled
