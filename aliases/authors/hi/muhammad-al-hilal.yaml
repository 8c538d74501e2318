id: muhammad-al-hilal
name:
  ar: محمد الهلال
  en: Muhammad al-Hilal
prominence: 1
ids:
  shamela: 965
review:
  status: model-labelled
