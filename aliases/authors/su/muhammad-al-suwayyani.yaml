id: muhammad-al-suwayyani
name:
  ar: محمد الصوياني
  en: Muhammad al-Suwayyani
prominence: 1
aliases:
  nisba:
    - الصوياني
ids:
  shamela: 2630
review:
  status: model-labelled
