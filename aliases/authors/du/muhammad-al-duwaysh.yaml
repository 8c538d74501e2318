id: muhammad-al-duwaysh
name:
  ar: محمد الدويش
  en: Muhammad al-Duwaysh
prominence: 1
ids:
  shamela: 2356
review:
  status: model-labelled
